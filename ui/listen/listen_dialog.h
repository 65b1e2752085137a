#pragma once

#include "core/media/microphone.h"
#include "ui/state/workbench.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;

namespace bouncelab {

class LoudnessStrip;
class TwinView;

/// Listens for drops, and makes each a trial of the current data set. It covers the window, and the
/// microphone is open only while it is on show.
class ListenDialog final : public QDialog {
    Q_OBJECT

public:
    ListenDialog(Workbench& workbench, QWidget* window);

    void begin();
    void done(int result) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeControls();
    void openMicrophone();
    void showState(const QString& failure);
    void take(const std::vector<ReadTable>& drops);
    void addTrial(const ReadTable& drop);
    /// Works out e for the ball that is still bouncing.
    void estimate(const std::vector<double>& impacts);
    void showTrial();
    void showResult(const TrialFit& fit, const QString& heading);
    void discard();

    Workbench& workbench_;
    QLabel* state_;
    QLabel* advice_;
    QLabel* heading_;
    QLabel* result_;
    QLabel* mean_;
    TwinView* twin_;
    LoudnessStrip* strip_;
    QLineEdit* setting_ = nullptr;
    QLineEdit* value_ = nullptr;
    QPushButton* discard_ = nullptr;
    QPushButton* retry_ = nullptr;
    /// The trials that were made here.
    std::vector<TableKey> added_;
    /// What went wrong with the last of them.
    QString refusal_;
    /// How many impacts of the bouncing ball have been fitted; 0 if none is bouncing.
    std::size_t estimated_ = 0;
    std::shared_ptr<const TrialFit> shown_;
    Job estimate_;
    std::unique_ptr<Microphone> microphone_;
};

} // namespace bouncelab
