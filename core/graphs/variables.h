#pragma once

#include "core/book/results.h"

namespace bouncelab {

/// One number of a table. Its value is NaN if the data do not give it.
struct Datum {
    /// With the uncertainty that chance gives it.
    Estimate estimate{std::nan("")};
    /// What repeating does not shrink, such as an instrument's error.
    double systematic = 0;
    /// See `CurvePoint`.
    double weight = 1;

    [[nodiscard]] double total() const { return std::hypot(estimate.uncertainty, systematic); }
};

/// A column of frames, bounces or trials, for formulas to name.
struct Variable {
    /// In a formula. They are the same in every language, and the first is the one that is offered.
    QStringList names{};
    QString label{};
    /// With none, it is that of its formula.
    std::optional<QString> unit = QString();
    /// It is either read, or a formula of those before it.
    std::function<Datum(std::size_t row)> read{};
    QString formula{};
    /// Those with one source are off together, as an apex and its flight's time are.
    const char* source = nullptr;
    /// What else may stand for it in square brackets.
    QStringList headings{};
    /// What its values 1, 2, 3 and so on stand for, if they are words.
    QStringList categories{};
    /// The setting that it is.
    std::string setting{};

    enum class Kind : std::uint8_t { Measured, Count, Chosen, Own, Unlisted };
    Kind kind = Kind::Measured;
};

/// Where a row comes from.
struct VariableRow {
    const SetResult* set = nullptr;
    const TrialResult* trial = nullptr;
    /// Of the trial's table, as it was written.
    std::size_t sheetRow = 0;
    /// Of a frame, or that which follows a bounce.
    std::size_t flight = 0;

    /// Its row is past every frame unless its trial is a track.
    [[nodiscard]] FramePlace frame() const {
        return {trial->key.table, trial->data().kind == DataKind::Track ? sheetRow : SIZE_MAX};
    }
};

/// It reads the results that it was made from, which must outlive it.
struct VariableTable {
    std::size_t size = 0;
    std::function<VariableRow(std::size_t row)> rowAt{};
    std::vector<Variable> variables{};

    /// With no uncertainty.
    Variable& addExact(QStringList names, const QString& label, const QString& unit,
                       const std::function<double(std::size_t)>& read);
    Variable& addFormula(QStringList names, const QString& label, const QString& unit,
                         const QString& formula);
    /// The one that has this among its names. It must be there.
    [[nodiscard]] Variable& operator[](QStringView name);
};

/// Which trials a table holds: those of all data sets, unless one of these is given.
struct TrialScope {
    const SetResult* set = nullptr;
    std::optional<TrialKey> trial{};
};

class Variables {
    Q_DECLARE_TR_FUNCTIONS(Variables)

public:
    /// With the student's own columns. Frames are those of the first trial that has any. Trials
    /// that are left out have their rows too.
    static VariableTable of(const BookResults& results, GraphTable table, const TrialScope& scope);
    /// The same columns for that trial's twin, at many times.
    static VariableTable ofTwin(const BookResults& results, const TrialScope& scope);

private:
    using Rows = std::vector<VariableRow>;

    static VariableTable ofFrames(const VariableRow& track, bool ofTwin);
    static VariableTable ofBounces(const Rows& trials);
    static VariableTable ofTrials(const BookResults& results, const Rows& trials);
    /// False if no trial has a mass. `mass` is then 1, and energies are for each kilogram.
    static bool addBall(VariableTable& table, const Rows& trials);
    static void addSettings(VariableTable& table, const BookResults& results);
    static void addWrittenColumns(VariableTable& table, const Rows& trials);
    static VariableTable finished(VariableTable table, const BookResults& results, GraphTable of,
                                  const Rows& trials);
};

} // namespace bouncelab
