#pragma once

#include "core/analysis/sweep.h"
#include "ui/document/document.h"

#include <QTimer>

namespace bouncelab {

/// Runs the document's sweep on other threads while somebody looks at it, and again after any
/// edit that changes it.
class SweepRunner final : public QObject {
    Q_OBJECT

public:
    SweepRunner(Document& document, QObject* parent);
    Q_DISABLE_COPY_MOVE(SweepRunner)
    ~SweepRunner() override;

    /// The scene's own, or else one to start from, for the selected ball.
    static SweepPlan planOf(const Document& document);
    /// A range round the knob's present value.
    static SweepAxis axisFor(const Scene& scene, const Knob& knob, std::size_t count);

    /// Null until there is one for the scene as it is.
    [[nodiscard]] std::shared_ptr<const SweepResult> result() const {
        return current_ ? result_ : nullptr;
    }
    /// The share done; none while it is not running.
    [[nodiscard]] std::optional<double> progress() const;
    /// Why there is no result, or what it lacks.
    [[nodiscard]] QString remark() const { return remark_; }

    void setWatched(bool watched);
    void start();
    void cancel();
    /// Gives the scene the values of one run.
    void load(std::size_t run);
    /// Finds where the outcome is `target`, and gives the scene the first such value.
    void solve(double target);

signals:
    void changed();
    void progressed();
    void announced(const QString& message);

private:
    void follow();
    /// Drops what is running, and does `work` with the sweep on other threads.
    void restart(const auto& work, const auto& done);
    void finish(const QString& remark);
    bool setValues(const std::vector<double>& values);

    Document& document_;
    /// What the result is of: the scene with the swept values taken out, and the plan.
    std::optional<std::pair<Scene, SweepPlan>> subject_;
    std::shared_ptr<const SweepResult> result_;
    bool current_ = false;
    bool watched_ = false;
    /// Set while `load` edits the scene, which changes nothing that the result depends on.
    bool loading_ = false;
    std::shared_ptr<Watch> watch_;
    QString remark_;
    QTimer progressTimer_;
};

} // namespace bouncelab
