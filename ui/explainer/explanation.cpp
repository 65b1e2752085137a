#include "ui/explainer/explanation.h"

#include "core/recording/timeline.h"
#include "ui/explainer/bounce_diagram.h"
#include "ui/explainer/solution_text.h"

#include <QAbstractTextDocumentLayout>
#include <QTextDocument>

namespace bouncelab {

std::optional<Impact> impactToExplain(const Recording& run, std::optional<BodyId> body,
                                      double time) {
    return ImpactList(run, body).latestOrFirst(time);
}

void paintExplanation(QPainter& painter, QSizeF size, const Scene& scene, const Impact& impact,
                      const ExplanationLook& look, const Inks& inks) {
    const auto [mistakes, brief, withheld] = look;
    const WorkedBounce bounce = workBounce(scene, impact);
    const SolutionText words(scene, bounce, brief);
    QFont font = painter.font();
    font.setPixelSize(12);
    font.setHintingPreference(QFont::PreferNoHinting);
    QTextDocument text;
    text.setUseDesignMetrics(true);
    text.setDefaultFont(font);
    text.setDefaultStyleSheet(QStringLiteral("p { white-space: pre-wrap }"));
    const QStringList stages = words.stages(mistakes);
    text.setHtml(stages.join(QString()));

    // The largest scale at which the diagram has its least size and the text fits.
    constexpr QSizeF leastDiagram(400, 175);
    constexpr double titleHeight = 22;
    const bool beside = size.width() > 1.7 * size.height();
    double scale = size.width() / (leastDiagram.width() * (beside ? 2.1 : 1));
    QSizeF page;
    for (int tries = 0; tries < 40; ++tries) {
        page = size / scale;
        text.setTextWidth(page.width() * (beside ? 0.53 : 1));
        if (titleHeight + text.size().height() + (beside ? 0 : leastDiagram.height()) <=
            page.height()) {
            break;
        }
        scale *= 0.96;
    }
    const QPointF textCorner(page.width() - text.textWidth(),
                             beside ? titleHeight : page.height() - text.size().height());
    const QRectF diagram(QPointF(0, titleHeight), beside
                                                      ? QPointF(textCorner.x(), page.height() - 4)
                                                      : QPointF(page.width(), textCorner.y()));

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    QFont bold = font;
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(inks.ink);
    painter.drawText(
        QRectF(4, 0, page.width() - 8, titleHeight), Qt::AlignVCenter,
        QFontMetricsF(bold).elidedText(words.title(), Qt::ElideMiddle, page.width() - 8));
    painter.setFont(font);
    paintBounceDiagram(painter, diagram, bounce, mistakes, inks, colourOf(scene, impact.body));
    painter.translate(textCorner);
    if (withheld > 0) {
        text.setHtml(stages.mid(0, stages.size() - withheld).join(QString()));
    }
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, inks.ink);
    text.documentLayout()->draw(&painter, context);
    painter.restore();
}

} // namespace bouncelab
