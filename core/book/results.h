#pragma once

#include "core/book/fitted_table.h"
#include "core/fitting/analysis.h"
#include "core/fitting/line_fit.h"

namespace bouncelab {

struct TrialResult {
    TrialKey key;
    QString name;
    Settings settings;
    bool leftOut = false;
    std::shared_ptr<const FittedTable> table;
    /// Among its table's trials.
    std::size_t place = 0;
    /// Those of its data set, or of the lab that it came from. The ball is in the book, or null.
    const RealBall* ball = nullptr;
    Instruments instruments{};
    /// Its table's fit of it, with its film's sound and its data set's ball.
    std::shared_ptr<const TrialFit> finished{};
    /// That sound's own fit; null if it has none.
    std::shared_ptr<const TrialFit> sound{};
    /// It is the sound of a film's trial, and so no trial of its own.
    bool belongsToFilm = false;
    /// With the uncertainty that chance gives it, and that which the instruments add.
    Estimate e{};
    double fromInstruments = 0;
    /// Why it is left out.
    QString reason{};

    [[nodiscard]] const TrialFit& fit() const { return *finished; }
    [[nodiscard]] const Measurement& data() const { return table->laid.data; }
    [[nodiscard]] const TrialCells& cells() const { return table->laid.trials[place]; }
    [[nodiscard]] bool counts() const { return !leftOut && !belongsToFilm && !fit().problem; }
    /// Whether it matters where on the ball its heights were read.
    [[nodiscard]] bool isReadOnTheBall() const {
        return (fit().data.dropHeight && data().holdsOnlyTimes()) ||
               data().kind == DataKind::Stop || (data().kind == DataKind::Heights && !data().floor);
    }
    /// Whether its metres come from a scale, and not from taking g as known.
    [[nodiscard]] bool hasOwnScale() const {
        return fit().result().motion.law.gravity != data().gravity;
    }
};

/// Trials that count, and were made under one value of the setting that was varied.
struct GroupResult : Summary {
    /// None for a whole data set, and for the trials that have no value.
    std::optional<SettingValue> value{};
    /// The ball, floor or method that sets it apart from other groups with that value.
    std::string apart{};
    /// Among the data set's.
    Places trials{};
    double median = 0;

    /// Which of the two is clearly the larger.
    enum class Cause : std::uint8_t { Scatter, Instruments, Both };
    [[nodiscard]] Cause mainCause() const {
        constexpr double clearly = 1.5;
        const double scatter = e.estimate.uncertainty;
        return scatter > clearly * fromInstruments   ? Cause::Scatter
               : fromInstruments > clearly * scatter ? Cause::Instruments
                                                     : Cause::Both;
    }
};

struct SetResult {
    DataSet set;
    std::vector<TrialResult> trials{};
    /// Of the trials that are not left out; null if there are none. Its twin has the e of the
    /// followed trial's group.
    std::shared_ptr<const Analysis> analysis{};
    /// Among `trials`: the one that the simulation follows.
    std::size_t followed = 0;
    GroupResult whole{};
    /// By rising value. Just the whole if nothing is varied, and none if no trial counts.
    std::vector<GroupResult> groups{};
    /// Through the trials' e against the setting, where that is a number and nothing sets them
    /// apart.
    std::optional<LineFit> line{};

    [[nodiscard]] bool hasE() const { return !groups.empty(); }
    /// That of the trial which the simulation follows. The data set must have an e.
    [[nodiscard]] const GroupResult& followedGroup() const;
};

/// All that follows from a lab book.
struct BookResults {
    std::shared_ptr<const LabBook> book;
    /// In the book's order.
    std::vector<std::shared_ptr<const FittedTable>> tables{};
    std::vector<SetResult> sets{};
    /// The names of the trials' settings, and that of the one that groups them or else nothing.
    std::vector<std::string> settings{};
    std::string varied{};
    /// Further settings whose values are never averaged.
    std::vector<std::string> apart{};
    /// The book that the trials' balls are in. It measures as `book` does.
    std::shared_ptr<const LabBook> fitted = book;

    /// That which the bookmark names, or else the first.
    [[nodiscard]] const SetResult& setAt(const Bookmark& bookmark) const;
    /// The same within its table; null if that has no trial in the data set.
    [[nodiscard]] const TrialResult* trialAt(const Bookmark& bookmark) const;
    /// Null if there is none.
    [[nodiscard]] const TrialResult* trial(std::optional<TrialKey> key) const;
    [[nodiscard]] bool hasE() const { return std::ranges::any_of(sets, &SetResult::hasE); }
};

struct ResultsRequest {
    std::shared_ptr<const LabBook> book;
    /// A simulation is fitted for its data set, or for them all, and follows its trial.
    Bookmark bookmark{};
    bool simulatesAll = false;
    /// Whatever still holds of these is taken over.
    std::shared_ptr<const BookResults> earlier{};
    /// Asked many times a second. If it returns false there are no results.
    std::function<bool()> goOn = [] { return true; };
};

/// Null if it was told not to go on.
std::shared_ptr<const BookResults> resultsOf(const ResultsRequest& request);

} // namespace bouncelab
