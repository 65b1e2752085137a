#pragma once

#include "ui/common/background.h"
#include "ui/state/journal.h"

namespace bouncelab {

/// Keeps the results of the lab book up to date, with its graph and tables, on another thread.
class LiveAnalysis {
    Q_DECLARE_TR_FUNCTIONS(LiveAnalysis)

public:
    explicit LiveAnalysis(Journal& journal) : journal_(journal) {}

    void describe(Snapshot& snapshot) const;
    /// The results of a book that has just been `opened` have nothing to do with the last.
    void follow(const std::shared_ptr<const LabBook>& book, const Bookmark& bookmark, bool opened);
    /// Results hold words, such as the names of trials, so another language needs them anew.
    void reword();
    void cancel();
    void moveTo(std::optional<FramePlace> frame);

private:
    void restart();
    void start();
    void finish(std::shared_ptr<const Showing> showing, const QString& failure);

    Journal& journal_;
    ResultsRequest wanted_;
    std::shared_ptr<const BookResults> current_;
    std::shared_ptr<const Showing> showing_;
    /// Whether the current results are those that are wanted.
    bool fitted_ = false;
    std::optional<FramePlace> frame_;
    QString failure_;
    Job fit_;
};

} // namespace bouncelab
