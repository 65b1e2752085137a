#include "ui/common/background.h"

#include <QCoreApplication>

namespace bouncelab {

QThreadPool* workerPool() {
    static QThreadPool* const pool = [] {
        static QThreadPool made;
        // So that a save need not queue behind a sweep, a fit, an export and a long run.
        constexpr int longJobs = 4;
        made.setMaxThreadCount(QThread::idealThreadCount() + longJobs);
        qAddPostRoutine([] { made.waitForDone(); });
        return &made;
    }();
    return pool;
}

} // namespace bouncelab
