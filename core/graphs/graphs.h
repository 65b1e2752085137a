#pragma once

#include "core/graphs/graph_result.h"

namespace bouncelab {

/// The graphs of a lab: the usual ones for its experiments, as the student has changed them, and
/// then the student's own. The key of a graph of frames ends with its trial, as in `height@1.4.1`.
class Graphs {
    Q_DECLARE_TR_FUNCTIONS(Graphs)

public:
    /// Those that are worth showing, with frames of the bookmark's trial.
    static std::vector<Graph> at(const BookResults& results, const Bookmark& bookmark);
    /// That of the bookmark's chart, or else the first. None if there are none.
    static std::optional<Graph> frontAt(const BookResults& results, const Bookmark& bookmark);
    /// Even one that is not worth showing.
    static std::optional<Graph> find(const BookResults& results, const std::string& key);

    /// Short, for a tab.
    static QString nameOf(const Graph& graph, const BookResults& results);
    /// Such as: Height against time
    static QString titleOf(const GraphResult& axes);

    /// The student's own, with a key that no other has. It starts from the usual axes of that
    /// table.
    static Graph another(const BookResults& results, GraphTable table, const Bookmark& bookmark);
    /// Keeps it in place of the one with its key.
    static void store(LabBook& book, const Graph& graph);
    /// A usual graph is then as it was at first, and the student's own is gone.
    static void forget(LabBook& book, const std::string& key);
    static bool isOwn(const Graph& graph) { return graph.key.starts_with("graph-"); }
    static std::string stemOf(const std::string& key) { return key.substr(0, key.find('@')); }
    static std::string keyFor(const std::string& stem, const TrialKey& trial);
    static std::optional<TrialKey> trialOf(const std::string& key);
    /// The trial at the bookmark if it has frames, or else its data set's first that has; or null.
    static const TrialResult* trackAt(const BookResults& results, const Bookmark& bookmark);

private:
    struct Usual {
        Graph graph;
        QString name;
        bool isWorthShowing;
    };

    static std::vector<Usual> usualOf(const BookResults& results, const TrialResult* track);
    static std::vector<Usual> usualOfFrames(const TrialResult& track);
};

} // namespace bouncelab
