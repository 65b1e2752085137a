#pragma once

#include "ui/book/book_page.h"
#include "ui/window/presenter.h"

class QAbstractButton;

namespace bouncelab {

/// Shows the simulation or the lab book, as the bookmark says, with a button for each.
class PageSwitch final : public QObject {
    Q_OBJECT

public:
    PageSwitch(Workbench& workbench, Workspace& workspace, Presenter& presenter,
               const BookCommands& commands, QMainWindow& window);

    [[nodiscard]] QAction* action() const { return open_; }
    /// Null unless it is on show.
    [[nodiscard]] BookPage* book() const { return shown_ ? page_ : nullptr; }
    /// These, and all in their menus, are put away while the book is open. So a letter that is
    /// typed there does not drop the balls.
    void keepForSimulation(const QList<QAction*>& actions);
    /// Excepts one of those, whose key then works on both pages.
    void keepOnBothPages(QAction* action);
    void follow();

private:
    Workbench& workbench_;
    Workspace& workspace_;
    Presenter& presenter_;
    const BookCommands& commands_;
    QMainWindow& window_;
    QAction* open_;
    QList<QAbstractButton*> buttons_;
    QList<QAction*> ofSimulation_;
    /// Made on first use, so that it does not slow the start.
    BookPage* page_ = nullptr;
    bool shown_ = false;
};

} // namespace bouncelab
