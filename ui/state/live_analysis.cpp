#include "ui/state/live_analysis.h"

#include "core/graphs/graphs.h"

namespace bouncelab {
namespace {

bool showsMore(const Bookmark& bookmark) {
    return bookmark.step == Bookmark::Step::Results || bookmark.step == Bookmark::Step::Report;
}

Showing showingOf(const std::shared_ptr<const BookResults>& results, const Bookmark& bookmark) {
    Showing showing{results};
    if (bookmark.step == Bookmark::Step::Report) {
        showing.exhibits = Exhibits::of(results, bookmark);
    }
    if (bookmark.step != Bookmark::Step::Results) {
        return showing;
    }
    showing.tables = ResultTables(*results).all();
    if (const TrialResult* track = Graphs::trackAt(*results, bookmark)) {
        showing.tables.push_back(ResultTables::frames(results, track->key));
    }
    if (const std::optional<Graph> graph = Graphs::frontAt(*results, bookmark)) {
        showing.tables.push_back(
            ResultTables::pointsOf(showing.graph.emplace(resultOf(*graph, *results))));
    }
    return showing;
}

} // namespace

void LiveAnalysis::describe(Snapshot& snapshot) const {
    snapshot.results = current_;
    snapshot.showing = showing_;
    snapshot.frame = frame_;
    snapshot.fitting = fit_.isRunning();
    snapshot.fitFailure = failure_;
}

void LiveAnalysis::follow(const std::shared_ptr<const LabBook>& book, const Bookmark& bookmark,
                          bool opened) {
    const Bookmark& last = wanted_.bookmark;
    const bool sameTrial = bookmark.set == last.set && bookmark.trial == last.trial;
    if (book == wanted_.book && sameTrial && bookmark.step == last.step &&
        bookmark.chart == last.chart) {
        return;
    }
    fitted_ = fitted_ && sameTrial && !opened && book->measuresAs(*wanted_.book);
    wanted_ = {book, bookmark};
    if (opened || book->tables.empty()) {
        finish(nullptr, {});
        moveTo(std::nullopt);
    }
    if (fitted_ && current_->book != book) {
        BookResults same = *current_;
        same.book = book;
        current_ = std::make_shared<const BookResults>(std::move(same));
        journal_.changes |= Change::Fit;
    }
    restart();
}

void LiveAnalysis::reword() {
    fitted_ = false;
    restart();
}

void LiveAnalysis::moveTo(std::optional<FramePlace> frame) {
    if (std::exchange(frame_, frame) != frame) {
        journal_.changes |= Change::Frame;
    }
}

void LiveAnalysis::cancel() {
    if (fit_.isRunning()) {
        finish(nullptr, tr("the fit was cancelled"));
    }
}

void LiveAnalysis::restart() {
    if (fit_.isRunning()) {
        // One at a time, since each may hold a million rows. Its end starts the next.
        fit_.cancel();
    } else if (!wanted_.book->tables.empty() && (!fitted_ || showsMore(wanted_.bookmark))) {
        start();
    }
}

void LiveAnalysis::start() {
    failure_.clear();
    fit_ = Job(
        journal_.owner,
        [book = wanted_.book, bookmark = wanted_.bookmark, earlier = current_,
         fitted = fitted_](JobControl& control) {
            const auto results = fitted ? earlier
                                        : resultsOf({book, bookmark, false, earlier,
                                                     [&control] { return !control.stop; }});
            return std::make_shared<const Showing>(control.stop ? Showing{results}
                                                                : showingOf(results, bookmark));
        },
        journal_.posting([this](const std::shared_ptr<const Showing>& showing) {
            if (!fit_.control().stop) {
                return finish(showing, {});
            }
            // Its fits may still serve.
            current_ = showing->results && !fitted_ ? showing->results : current_;
            start();
        }),
        journal_.posting([this](const QString& cause) {
            fit_.control().stop ? start() : finish(nullptr, cause);
        }));
    journal_.changes |= Change::Fit;
}

void LiveAnalysis::finish(std::shared_ptr<const Showing> showing, const QString& failure) {
    fit_ = {};
    showing_ = std::move(showing);
    current_ = showing_ ? showing_->results : nullptr;
    fitted_ = current_ != nullptr;
    failure_ = failure;
    journal_.changes |= Change::Fit;
}

} // namespace bouncelab
