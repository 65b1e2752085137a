#pragma once

#include "core/book/results.h"
#include "ui/chart/plotter.h"

namespace bouncelab {

/// What a chart of the lab book is read from.
struct BookSource {
    BookSource(const BookResults& all, const Bookmark& bookmark, const Inks& colours = {});

    const BookResults& results;
    const SetResult& set;
    /// Those of the bookmark; each is null if there is none.
    const FittedTable* table = nullptr;
    const TrialResult* trial;
    Inks inks;
};

struct BookChart {
    /// For the command line and the bookmark.
    const char* key;
    /// Short, for a tab.
    QString name;
    QString title;
    bool (*hasContent)(const BookSource& source);
    Plot (*plot)(const BookSource& source);
    /// What a figure says under its title.
    QString (*caption)(const BookSource& source);
};

/// The charts that are no graph of a table: the data as they were read, and the fit to them.
class BookCharts {
    Q_DECLARE_TR_FUNCTIONS(BookCharts)

public:
    /// Those with these keys that have something to show, or of them all.
    static std::vector<BookChart> of(const BookSource& source,
                                     std::initializer_list<std::string_view> keys = {});
    /// For figures, with the graphs first; none for null results.
    static std::vector<NamedPlotter> plottersFor(const std::shared_ptr<const BookResults>& results,
                                                 const Bookmark& bookmark);
};

} // namespace bouncelab
