#pragma once

#include <QList>
#include <QWidget>

namespace bouncelab {

/// Gives the focus to the next control, or the one before, going through `parts` in order. Qt's own
/// chain would follow the order of making, and visit the panels that lie behind other tabs.
void moveFocusAmong(const QList<QWidget*>& parts, bool forward);

} // namespace bouncelab
