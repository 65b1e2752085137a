#include "core/media/many_files.h"

#include <QScopeGuard>
#include <QThreadPool>

#include <atomic>
#include <future>
#include <numeric>

namespace bouncelab {

void forEachFile(std::size_t count,
                 const std::function<void(std::size_t, const MediaProgress&)>& work,
                 const std::function<void(std::size_t)>& take, const MediaProgress& goOn) {
    // A film holds a few hundred megabytes while it is read, and keeps more than one core busy.
    constexpr int mostAtOnce = 6;
    std::vector<std::atomic<double>> shares(count);
    std::atomic<bool> stop = false;
    std::vector<std::packaged_task<void()>> tasks(count);
    std::vector<std::future<void>> done(count);
    QThreadPool pool;
    pool.setMaxThreadCount(std::min(QThread::idealThreadCount(), mostAtOnce));
    const auto stopTheRest = qScopeGuard([&] {
        stop = true;
        pool.clear();
    });
    for (std::size_t i = 0; i < count; ++i) {
        tasks[i] = std::packaged_task<void()>([&, i] {
            work(i, [&, i](double share) {
                shares[i] = share;
                return !stop;
            });
            shares[i] = 1;
        });
        done[i] = tasks[i].get_future();
        pool.start([&tasks, i] { tasks[i](); });
    }
    for (std::size_t i = 0; i < count; ++i) {
        do {
            if (!goOn(std::accumulate(shares.begin(), shares.end(), 0.0) /
                      static_cast<double>(count))) {
                return;
            }
        } while (done[i].wait_for(std::chrono::milliseconds(40)) != std::future_status::ready);
        done[i].get();
        take(i);
    }
}

} // namespace bouncelab
