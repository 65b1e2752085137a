#pragma once

#include "app/arguments.h"
#include "core/graphs/graph_result.h"

namespace bouncelab {

/// The graph that `fit` and `render` are asked for. Whatever is wrong with it throws InputError.
class GraphOptions {
    Q_DECLARE_TR_FUNCTIONS(GraphOptions)

public:
    /// Both commands have --from and --to besides.
    static QList<QCommandLineOption> all();

    /// The arguments must outlive it.
    explicit GraphOptions(const Arguments& arguments) : arguments_(arguments) {}

    /// Refuses the options if there is no graph for them; `needed` says how to ask for one.
    void refuseAll(const QString& needed) const;
    /// Frames are those of the trial at the bookmark. With `only`, no other data set is drawn.
    [[nodiscard]] GraphResult resultIn(const BookResults& results, const Bookmark& bookmark,
                                       const SetResult* only) const;

private:
    const Arguments& arguments_;
};

} // namespace bouncelab
