#pragma once

#include "core/fitting/analysis.h"

#include <QObject>

namespace bouncelab {

/// Keeps the analysis of a measurement up to date, on another thread.
class LiveAnalysis final : public QObject {
    Q_OBJECT

public:
    /// Null while there is no measurement. It may be that of the last one while `isBusy`.
    [[nodiscard]] const std::shared_ptr<const Analysis>& current() const { return current_; }
    [[nodiscard]] bool isBusy() const { return busy_; }

    /// Why there is no analysis of a measurement, such as lack of memory.
    [[nodiscard]] QString failure() const { return failure_; }

    void follow(const std::optional<Measurement>& measurement);

signals:
    void changed();

private:
    void start();

    std::optional<Measurement> wanted_;
    std::shared_ptr<const Analysis> current_;
    QString failure_;
    bool busy_ = false;
};

} // namespace bouncelab
