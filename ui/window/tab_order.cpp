#include "ui/window/tab_order.h"

#include <QApplication>

namespace bouncelab {

void moveFocusAmong(const QList<QWidget*>& parts, bool forward) {
    QList<QWidget*> stops;
    for (QWidget* part : parts) {
        if (part->visibleRegion().isEmpty()) {
            continue;
        }
        for (QWidget* widget : QList<QWidget*>{part} + part->findChildren<QWidget*>()) {
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr &&
                widget->isVisible() && widget->isEnabled() && widget->window() == part->window()) {
                stops << widget;
            }
        }
    }
    if (!stops.isEmpty()) {
        const qsizetype here = stops.indexOf(QApplication::focusWidget());
        stops[(here + (forward ? 1 : stops.size() - 1) + stops.size()) % stops.size()]->setFocus(
            forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    }
}

} // namespace bouncelab
