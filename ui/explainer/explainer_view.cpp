#include "ui/explainer/explainer_view.h"

#include "ui/explainer/explanation.h"
#include "ui/explainer/solution_text.h"

#include <QTextDocumentFragment>

namespace bouncelab {

ExplainerView::ExplainerView(const Document& document, const Playback& playback, QWidget* parent)
    : QWidget(parent), document_(document), playback_(playback) {
    setAccessibleName(tr("Bounce explainer"));
    connect(&playback, &Playback::runReplaced, this, &ExplainerView::restart);
    connect(&document, &Document::selectionChanged, this, &ExplainerView::restart);
    connect(&playback, &Playback::timeChanged, this, &ExplainerView::follow);
    connect(&playback, &Playback::recordingGrew, this, &ExplainerView::follow);
}

void ExplainerView::setShowsMistakes(bool on) {
    mistakes_ = on;
    restart();
}

void ExplainerView::setInFront(bool inFront) {
    inFront_ = inFront;
    restart();
}

void ExplainerView::showEvent(QShowEvent* /*event*/) {
    restart();
}

void ExplainerView::restart() {
    impact_.reset();
    setAccessibleDescription({});
    follow();
    update();
}

void ExplainerView::follow() {
    const auto next =
        isVisible() && inFront_
            ? impactToExplain(playback_.recording(), document_.selectedBody(), playback_.time())
            : std::nullopt;
    if (!next || (impact_ && impact_->body == next->body && impact_->number == next->number)) {
        return;
    }
    impact_ = next;
    const WorkedBounce bounce = workBounce(playback_.recording().scene(), *next);
    const SolutionText words(playback_.recording().scene(), bounce);
    setAccessibleDescription(
        words.title() + u'\n' +
        QTextDocumentFragment::fromHtml(mistakes_ ? words.mistakes() : words.solution())
            .toPlainText());
    update();
}

void ExplainerView::paintEvent(QPaintEvent* /*event*/) {
    const Inks inks = Inks::ofView(palette());
    QPainter painter(this);
    painter.fillRect(rect(), inks.paper);
    if (impact_) {
        paintExplanation(painter, size(), playback_.recording().scene(), *impact_, mistakes_, inks);
    } else {
        painter.setPen(inks.label());
        painter.drawText(rect(), Qt::AlignCenter, tr("There is no bounce to explain."));
    }
}

} // namespace bouncelab
