#pragma once

#include "ui/common/watching.h"

#include <QDeadlineTimer>

namespace bouncelab {

/// Shows the share of a long task that is done, on one line of standard error, and wipes it at the
/// end. It writes nothing into a pipe or a file, and nothing in the first half second.
class TerminalProgress {
public:
    TerminalProgress();
    Q_DISABLE_COPY_MOVE(TerminalProgress)
    ~TerminalProgress();

    /// Always true, so that it serves as a task's `goOn`.
    bool operator()(double share);

    /// A task's `goOn`, whose line is wiped when the last copy of it goes.
    static std::function<bool(double)> goOn() {
        return [progress = std::make_shared<TerminalProgress>()](double share) {
            return (*progress)(share);
        };
    }

    /// Does `work`, which counts up to `runs` in the watch that it is given.
    template <class Work>
    static auto watching(double runs, Work work) {
        TerminalProgress progress;
        return whileWatching(runs, interval, std::ref(progress), work);
    }

private:
    static constexpr std::chrono::milliseconds interval{100};

    bool onTerminal_;
    bool shown_ = false;
    QDeadlineTimer next_{5 * interval};
};

} // namespace bouncelab
