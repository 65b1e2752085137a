#pragma once

#include "core/graphs/graph_result.h"
#include "core/graphs/result_table.h"

namespace bouncelab {

/// A column that would be empty is left out of each.
class ResultTables {
    Q_DECLARE_TR_FUNCTIONS(ResultTables)

public:
    explicit ResultTables(const BookResults& results) : results_(results) {}

    /// Those of the whole lab that have rows, with their keys.
    [[nodiscard]] std::vector<ResultTable> all() const;
    static std::string keyOf(GraphTable table);

    [[nodiscard]] ResultTable groups() const;
    [[nodiscard]] ResultTable agreements() const;
    [[nodiscard]] ResultTable trials() const;
    [[nodiscard]] ResultTable bounces() const;
    [[nodiscard]] ResultTable speeds() const;
    /// The means of each group's first bounces, its second bounces and so on.
    [[nodiscard]] ResultTable meanBounces() const;
    /// Each bounce that a film shows both in its picture and in its sound.
    [[nodiscard]] ResultTable heardBounces() const;
    [[nodiscard]] ResultTable forecasts() const;
    /// The numbers of the simulation that is fitted to one data set.
    static ResultTable simulation(const SetResult& set);

    /// These two are in variable_tables.cpp, with `trials` and `bounces`. The first keeps the
    /// results.
    static ResultTable frames(const std::shared_ptr<const BookResults>& results, TrialKey track);
    /// Its means if it has any, or else its points. It has no rows for a graph of frames.
    static ResultTable pointsOf(const GraphResult& graph);

private:
    /// Nothing if there is only one data set.
    [[nodiscard]] ResultTable::Value nameOf(const SetResult& set) const;
    /// With those of the table of bounces that are named.
    [[nodiscard]] ResultTable ofBounces(ResultTable table, const QStringList& names,
                                        bool withOwn) const;
    static ResultTable::Value remarkOn(const TrialResult& trial);

    const BookResults& results_;
};

} // namespace bouncelab
