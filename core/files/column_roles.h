#pragma once

#include "core/scene/measurement.h"

#include <QCoreApplication>

namespace bouncelab {

/// What the user has said of a table; the rest is inferred.
struct DataHints {
    std::optional<DataKind> kind{};
    /// Each is a heading, or a column's number from 1.
    std::optional<QString> time{};
    std::optional<QString> height{};
    std::optional<QString> x{};
    std::optional<QString> spin{};
    std::optional<double> framesPerSecond{};
};

class ColumnRoles {
    Q_DECLARE_TR_FUNCTIONS(ColumnRoles)

public:
    struct Verdict {
        /// What was guessed, and might be wrong.
        QStringList notes{};
        /// Why no column could be given a role; empty if some were.
        QString doubt{};
    };

    /// Sets the kind, the roles and the units. `context` is the file's name and title. Throws
    /// InputError for a hint that names no column.
    static Verdict infer(Measurement& data, const DataHints& hints, const QString& context = {});
    /// Sets the units from the headings of the columns in use.
    static void inferUnits(Measurement& data);
};

} // namespace bouncelab
