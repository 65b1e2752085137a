#include "ui/document/live_analysis.h"

#include "ui/common/background.h"

namespace bouncelab {

void LiveAnalysis::follow(const std::optional<Measurement>& measurement) {
    if (measurement == wanted_) {
        return;
    }
    wanted_ = measurement;
    if (!wanted_) {
        current_.reset();
        failure_.clear();
    } else if (!busy_) {
        start();
    }
    emit changed();
}

/// One at a time: a run of edits costs only the first fit and the last.
void LiveAnalysis::start() {
    busy_ = true;
    failure_.clear();
    const auto finish = [this, data = *wanted_](const std::shared_ptr<const Analysis>& analysis) {
        busy_ = false;
        if (wanted_ == data) {
            current_ = analysis;
        } else if (wanted_) {
            start();
        }
        emit changed();
    };
    inBackground(
        this, [data = *wanted_] { return std::make_shared<const Analysis>(analyse(data)); }, finish,
        [this, finish](const QString& cause) {
            failure_ = cause;
            finish(nullptr);
        });
}

} // namespace bouncelab
