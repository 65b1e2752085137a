#include "ui/transport/run_progress.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace bouncelab {

RunProgress::RunProgress(Playback& playback) {
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Progress of the run"));
    bar->setFormat(tr("Computing… %p %"));
    auto* cancel = new QPushButton(tr("Cancel (Esc)"));
    cancel->setObjectName("cancel-run");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 2, 4, 2);
    row->addWidget(bar, 1);
    row->addWidget(cancel);
    connect(cancel, &QPushButton::clicked, &playback, &Playback::cancelRun);
    const auto show = [this, bar, &playback] {
        bar->setValue(qRound(100 * playback.progress().value_or(0)));
        setHidden(!playback.progress());
    };
    connect(&playback, &Playback::progressed, this, show);
    hide();
}

} // namespace bouncelab
