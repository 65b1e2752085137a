#pragma once

#include "core/graphs/result_tables.h"

namespace bouncelab {

/// The graphs and tables that a report can hold. One that the student has said nothing of is in
/// it if such a report usually has it.
class Exhibits {
public:
    struct Entry {
        /// As the student left it, or else as it usually is.
        Exhibit exhibit;
        /// Its usual caption.
        QString title;
        /// For a graph, or for the table of its points.
        std::optional<Graph> graph{};
        /// For any other table.
        std::shared_ptr<const ResultTable> table{};

        [[nodiscard]] bool isTable() const { return table || exhibit.key != graph.value().key; }
        [[nodiscard]] QString caption() const;
    };

    /// In the report's order, whether they are shown or not. Those of the track at the bookmark are
    /// among them.
    static std::vector<Entry> of(const std::shared_ptr<const BookResults>& results,
                                 const Bookmark& bookmark = {});
    /// The same entries, as that plan has them.
    static std::vector<Entry> arranged(std::vector<Entry> entries, const ReportPlan& plan);
};

} // namespace bouncelab
