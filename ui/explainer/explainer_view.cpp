#include "ui/explainer/explainer_view.h"

#include "ui/explainer/explanation.h"
#include "ui/explainer/solution_text.h"

#include <QTextDocumentFragment>

namespace bouncelab {

ExplainerView::ExplainerView(const Workbench& workbench, QWidget* parent)
    : QWidget(parent), workbench_(workbench) {
    setAccessibleName(tr("Bounce explainer"));
    workbench.onChange(Change::Run | Change::Selected, this, &ExplainerView::restart);
    workbench.onChange(Change::Time | Change::Growth, this, &ExplainerView::follow);
}

void ExplainerView::setShowsMistakes(bool on) {
    mistakes_ = on;
    restart();
}

void ExplainerView::setStagesShown(std::optional<qsizetype> count) {
    shown_ = count;
    restart();
}

bool ExplainerView::showNextStage() {
    const qsizetype withheld = isVisible() ? stagesWithheld() : 0;
    if (withheld > 0) {
        setStagesShown(withheld > 1 ? std::optional(stages_ - withheld + 1) : std::nullopt);
    }
    return withheld > 0;
}

void ExplainerView::showEvent(QShowEvent* /*event*/) {
    restart();
}

void ExplainerView::restart() {
    impact_.reset();
    stages_ = 0;
    setAccessibleDescription({});
    follow();
    update();
}

void ExplainerView::follow() {
    const auto next = isVisible()
                          ? impactToExplain(workbench_.now().recording(),
                                            workbench_.now().selectedBody(), workbench_.now().time)
                          : std::nullopt;
    if (!next || (impact_ && impact_->body == next->body && impact_->number == next->number)) {
        return;
    }
    impact_ = next;
    const WorkedBounce bounce = workBounce(workbench_.now().recording().scene(), *next);
    const SolutionText words(workbench_.now().recording().scene(), bounce, brief_);
    const QStringList stages = words.stages(mistakes_);
    stages_ = stages.size();
    setAccessibleDescription(
        words.title() + u'\n' +
        QTextDocumentFragment::fromHtml(stages.mid(0, stages_ - stagesWithheld()).join(QString()))
            .toPlainText());
    update();
}

void ExplainerView::paintEvent(QPaintEvent* /*event*/) {
    const Inks inks = Inks::ofView(palette());
    QPainter painter(this);
    painter.fillRect(rect(), inks.paper);
    if (impact_) {
        paintExplanation(painter, size(), workbench_.now().recording().scene(), *impact_,
                         {mistakes_, brief_, stagesWithheld()}, inks);
    } else {
        painter.setPen(inks.label());
        painter.drawText(rect(), Qt::AlignCenter, tr("There is no bounce to explain."));
    }
}

} // namespace bouncelab
