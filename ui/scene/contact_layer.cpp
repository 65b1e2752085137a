#include "ui/common/words.h"
#include "ui/scene/layers.h"
#include "ui/scene/squash.h"

#include <QCoreApplication>

#include <algorithm>

namespace bouncelab {
namespace {

class ContactText {
    Q_DECLARE_TR_FUNCTIONS(ContactText)
};

void paintTag(QPainter& painter, const SceneFrame& frame, QPointF middle, const QString& text,
              const QColor& colour) {
    QRectF box(QPointF(), QFontMetricsF(painter.font()).size(0, text) + QSizeF(6, 0));
    box.moveCenter(middle);
    box.moveRight(std::min(box.right(), frame.lens.size.width()));
    QColor paper = frame.inks.paper;
    paper.setAlphaF(0.85F);
    painter.fillRect(box, paper);
    painter.setPen(blend(colour, frame.inks.ink, 0.3F));
    painter.drawText(box, Qt::AlignCenter, text);
}

/// `pixelsPerNewton` is the same for both forces and throughout the bounce.
void paintContact(QPainter& painter, const SceneFrame& frame, const ContactReading& contact,
                  const QLineF& footprint, double pixelsPerNewton) {
    const QColor state = contact.slipping ? slipColour : gripColour;
    QPen mark(state, frame.labelsForces ? 6 : 3, Qt::SolidLine, Qt::FlatCap);
    if (contact.slipping) {
        mark.setDashPattern({1, 0.7});
    }
    const QPointF up = onScreen(contact.normal);
    const QPointF along = onScreen(turnedRight(contact.normal));
    painter.setPen(mark);
    painter.drawLine(footprint.translated(-0.5 * mark.widthF() * up));

    const QPointF foot = footprint.center();
    const QLineF normal(foot, foot + pixelsPerNewton * contact.normalForce * up);
    const QLineF friction(foot + 5 * up,
                          foot + 5 * up + pixelsPerNewton * contact.frictionForce * along);
    paintArrow(painter, normal, frame.inks.ink);
    paintArrow(painter, friction, slipColour);
    if (!frame.labelsForces || contact.normalForce == 0) {
        return;
    }
    const double line = QFontMetricsF(painter.font()).height();
    paintTag(painter, frame, normal.p2() + 0.8 * line * up,
             ContactText::tr("normal %1 N").arg(roundedText(contact.normalForce, 3)),
             frame.inks.ink);
    if (std::abs(contact.frictionForce) > 1e-9 * contact.normalForce) {
        paintTag(
            painter, frame, foot - 1.1 * line * up,
            ContactText::tr("%1, friction %2 N")
                .arg(Words::ofContact(contact.slipping), roundedText(contact.frictionForce, 3)),
            state);
    }
}

} // namespace

void paintSquashedBall(QPainter& painter, const DrawnBall& ball, const SceneFrame& frame) {
    const Squash squash(frame, ball);
    const QColor edge = frame.inks.text(ball.id);
    painter.setPen(QPen(edge, 1.5));
    painter.setBrush(blend(frame.inks.paper, colourOf(ball.id), 0.3F));
    painter.drawPolygon(squash.outline());
    constexpr int spokes = 8;
    for (int i = 0; i < spokes; ++i) {
        painter.setPen(i == 0 ? QPen(edge, 3, Qt::SolidLine, Qt::FlatCap)
                              : QPen(blend(frame.inks.paper, colourOf(ball.id), 0.8F), 1));
        painter.drawPolyline(squash.spoke(ball.state.angle + 2 * std::numbers::pi * i / spokes));
    }
}

void paintContacts(QPainter& painter, const SceneFrame& frame) {
    if (frame.closeUp == nullptr) {
        return;
    }
    double largest = 0;
    for (const BodyId body : frame.closeUp->bodies) {
        largest = std::max(largest, frame.balls[indexOf(body)].radius);
    }
    const double pixelsPerNewton = 1.3 * largest / frame.closeUp->peakForce();
    std::vector<Partner> done;
    for (const BodyId body : frame.closeUp->bodies) {
        const Squash squash(frame, frame.balls[indexOf(body)]);
        for (const ContactReading& contact : squash.contacts()) {
            if (std::ranges::count(done, contact.other) == 0) {
                paintContact(painter, frame, contact, squash.footprintOf(contact), pixelsPerNewton);
            }
        }
        done.emplace_back(body);
    }
}

} // namespace bouncelab
