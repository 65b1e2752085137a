#pragma once

#include <QDialog>
#include <QMenuBar>

namespace bouncelab {

/// Every action of a menu and of its submenus that has a key, each with the words for it.
QList<std::pair<QAction*, QString>> keyedActionsOf(const QMenu& menu);

/// All the keys, read from the menus so that the list cannot go out of date.
class KeyList final : public QDialog {
    Q_OBJECT

public:
    KeyList(const QMenuBar& menus, QWidget* parent);
};

} // namespace bouncelab
