#pragma once

#include "core/book/graph.h"
#include "core/fitting/forecast.h"
#include "core/scene/parameters.h"
#include "core/tables/data_file.h"

#include <variant>

namespace bouncelab {

/// A number in the unit that the setting's name gives, as in `Pressure (kPa)`, or words.
using SettingValue = std::variant<double, std::string>;
using Settings = std::map<std::string, SettingValue>;

/// What the user has said of one trial.
struct TrialNotes {
    /// A trial that is left out is still listed and reported. One that is removed is not.
    enum class Use : std::uint8_t { Used, LeftOut, Removed };
    static constexpr auto useKeys =
        std::to_array<std::string_view>({"used", "left out", "removed"});

    std::string name{};
    Use use = Use::Used;
    /// If it is not that of its table.
    std::optional<SetKey> set{};
    /// They go before those from its table's columns. Empty words stand for no value.
    Settings settings{};
    /// Why it is left out.
    std::string reason{};

    friend bool operator==(const TrialNotes&, const TrialNotes&) = default;
};

/// Trials that belong together, such as those of one ball.
struct DataSet {
    SetKey key{};
    std::string name;
    Instruments instruments{};
    /// With none, its e is the textbook's.
    std::optional<RealBall> ball{};
    /// Of a ball that is not named (kg). It serves only for energies and impulses.
    std::optional<double> mass{};

    friend bool operator==(const DataSet&, const DataSet&) = default;
};

/// One file, or what was pasted or typed at one time.
struct BookTable {
    TableKey key{};
    SetKey set{};
    ReadTable table;
    /// By each trial's anchor.
    std::map<CellPlace, TrialNotes> trials{};
    /// Why no reading was taken; empty if one was.
    QString doubt{};
    /// Other ways to read its file. They are not saved.
    std::shared_ptr<const std::vector<OtherReading>> others{};
    /// Of a table from another lab: the data set that it was in. That one's ball and instruments
    /// hold unless its present one has its own.
    std::optional<DataSet> origin{};

    friend bool operator==(const BookTable&, const BookTable&) = default;
};

enum class Section : std::uint8_t {
    Aim,
    Method,
    Data,
    Calculation,
    Results,
    Charts,
    Prediction,
    Simulation,
    Scene,
    Conclusion
};
inline constexpr auto sectionKeys =
    std::to_array<std::string_view>({"aim", "method", "data", "calculation", "results", "charts",
                                     "prediction", "simulation", "scene", "conclusion"});

/// A graph or a table, as the report has it.
struct Exhibit {
    std::string key;
    bool shown = true;
    /// Empty for the usual one.
    std::string caption{};

    friend bool operator==(const Exhibit&, const Exhibit&) = default;
};

/// The student's own words, and which sections there are.
struct ReportPlan {
    std::string title{};
    std::string names{};
    /// Empty for the day on which it is written.
    std::string date{};
    std::string aim{};
    std::string method{};
    std::string conclusion{};
    /// In their order. With no data, the report is of the scene whether or not that is among them.
    std::vector<Section> sections{Section::Aim,         Section::Method,     Section::Data,
                                  Section::Calculation, Section::Results,    Section::Charts,
                                  Section::Prediction,  Section::Simulation, Section::Conclusion};
    /// What the student has said of those in `Charts`, in their order. See `Exhibits`.
    std::vector<Exhibit> exhibits{};

    friend bool operator==(const ReportPlan&, const ReportPlan&) = default;
};

/// The measured half of a lab, as a plain value. Copies share their tables' numbers.
struct LabBook {
    /// At least one.
    std::vector<DataSet> sets{DataSet{}};
    std::vector<BookTable> tables{};
    /// The name of the setting that was varied. None takes the first that varies, and an empty
    /// name has no groups.
    std::optional<std::string> varied{};
    /// By the setting's name, and in its unit.
    std::map<std::string, double> settingUncertainties{};
    std::vector<FormulaColumn> columns{};
    /// The student's own, and the usual ones that have been changed.
    std::vector<Graph> graphs{};
    Prediction prediction{};
    ReportPlan report{};

    /// Each is null if there is none.
    [[nodiscard]] const DataSet* find(SetKey key) const { return among(sets, key); }
    [[nodiscard]] DataSet* find(SetKey key) { return among(sets, key); }
    [[nodiscard]] const BookTable* find(TableKey key) const { return among(tables, key); }
    [[nodiscard]] BookTable* find(TableKey key) { return among(tables, key); }

    /// Whether the two give the same fits, groups and twins.
    [[nodiscard]] bool measuresAs(const LabBook& other) const {
        return sets == other.sets && tables == other.tables && varied == other.varied;
    }

    friend bool operator==(const LabBook&, const LabBook&) = default;

private:
    template <class Things, class Key>
    static auto among(Things& things, Key key) -> decltype(things.data()) {
        const auto found = std::ranges::find(things, key, [](const auto& it) { return it.key; });
        return found != things.end() ? &*found : nullptr;
    }
};

/// Where the user is in the lab book. It is saved, but it is no edit and cannot be undone. What it
/// names may be gone.
struct Bookmark {
    enum class Step : std::uint8_t { Data, Trials, Results, Predict, Report };
    static constexpr auto stepKeys =
        std::to_array<std::string_view>({"data", "trials", "results", "predict", "report"});

    /// Whether the book is on show, in place of the simulation.
    bool open = false;
    Step step = Step::Data;
    SetKey set{};
    TrialKey trial{};
    /// The key of the chart of the results.
    std::string chart{};

    /// That which it names, or else the first.
    [[nodiscard]] const DataSet& setIn(const LabBook& book) const;
    /// That of its trial, or else the data set's first; null if that has none.
    [[nodiscard]] const BookTable* tableIn(const LabBook& book) const;

    friend bool operator==(const Bookmark&, const Bookmark&) = default;
};

/// Keeps a book small enough to be saved and opened again.
class BookSize {
public:
    /// Throws InputError once the tables pass the limit.
    void add(const BookTable& table);

private:
    std::size_t bytes_ = 0;
};

/// The first thing that is wrong with it, in words; empty if nothing is.
QString problemIn(const LabBook& book);

/// With each link to a film or a sound changed so. It is the same book if it has none.
std::shared_ptr<const LabBook> withLinks(const std::shared_ptr<const LabBook>& book,
                                         const std::function<QString(const QString&)>& change);

/// The paths of its films and sounds.
QStringList linksOf(const LabBook& book);

/// Its own, or one for a data set that has none yet.
QString nameOf(const DataSet& set);

} // namespace bouncelab
