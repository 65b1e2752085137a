#pragma once

#include "ui/state/workbench.h"

#include <QWidget>

namespace bouncelab {

/// Explains the latest bounce at the time cursor.
class ExplainerView final : public QWidget {
    Q_OBJECT

public:
    ExplainerView(const Workbench& workbench, QWidget* parent = nullptr);

    [[nodiscard]] bool showsMistakes() const { return mistakes_; }
    void setShowsMistakes(bool on);
    void setBrief(bool on) { brief_ = on; }
    /// Shows only that many stages of the working; none shows them all.
    void setStagesShown(std::optional<qsizetype> count);
    /// False if there was none left to show.
    bool showNextStage();
    [[nodiscard]] qsizetype stagesWithheld() const {
        return std::max<qsizetype>(0, stages_ - shown_.value_or(stages_));
    }

    [[nodiscard]] QSize minimumSizeHint() const override { return {240, 160}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    /// Repaints if there is now another bounce to explain.
    void follow();
    void restart();

    const Workbench& workbench_;
    std::optional<Impact> impact_;
    bool mistakes_ = false;
    bool brief_ = false;
    qsizetype stages_ = 0;
    std::optional<qsizetype> shown_;
};

} // namespace bouncelab
