#pragma once

#include "core/graphs/variables.h"

#include <QRegularExpressionMatch>

namespace bouncelab {

/// A formula as the student typed it, and the same as muParser reads it.
class FormulaText {
    Q_DECLARE_TR_FUNCTIONS(FormulaText)

public:
    struct Function {
        const char* name;
        double (*apply)(double);
    };

    /// Throws InputError for a name or a sign that it does not know.
    FormulaText(QString typed, std::span<const Variable> variables);

    /// Column n is called `_n` in it.
    [[nodiscard]] const std::string& plain() const { return plain_; }
    /// For a reader: with the labels of its columns in place of their names.
    [[nodiscard]] QString printed() const;
    [[nodiscard]] const Places& named() const { return named_; }
    /// Throws InputError that points at the fault which muParser found, by its code and its place.
    [[noreturn]] void refuse(int code, int place) const;

    static std::span<const Function> functions();
    /// The first with that name or, if it stood in square brackets, with that heading.
    static std::optional<std::size_t> find(const QString& name, bool bracketed,
                                           std::span<const Variable> variables);

private:
    /// That of a function or a column, as muParser reads it.
    QString takeName(const QRegularExpressionMatch& match, std::span<const Variable> variables);
    [[noreturn]] void refuseAt(qsizetype place, const QString& cause) const;
    [[nodiscard]] QString onUnknown(const QString& name, std::span<const Variable> variables) const;

    QString typed_;
    QString printed_;
    std::string plain_;
    /// For each letter of `plain_`, where it was typed.
    std::vector<qsizetype> origins_;
    Places named_;
};

} // namespace bouncelab
