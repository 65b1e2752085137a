#pragma once

#include "core/analysis/sweep.h"

#include <chrono>
#include <future>

namespace bouncelab {

/// Gives `work` a thread and a `Watch`, and waits for it. After each interval `goOn` hears the
/// share of `runs` that is done, and may stop it.
template <class GoOn, class Work>
auto whileWatching(double runs, std::chrono::milliseconds interval, GoOn goOn, Work work) {
    Watch watch;
    auto result = std::async(std::launch::async, [&] { return work(watch); });
    while (result.wait_for(interval) != std::future_status::ready) {
        watch.stop = !goOn(static_cast<double>(watch.done) / runs);
    }
    return result.get();
}

} // namespace bouncelab
