#include "ui/window/page_switch.h"

#include "ui/common/actions.h"

#include <QBoxLayout>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolButton>

namespace bouncelab {

PageSwitch::PageSwitch(Workbench& workbench, Workspace& workspace, Presenter& presenter,
                       const BookCommands& commands, QMainWindow& window)
    : workbench_(workbench), workspace_(workspace), presenter_(presenter), commands_(commands),
      window_(window) {
    const auto setOpen = [this](bool open) {
        workbench_.finishTyping();
        workbench_.moveBookmark([open](Bookmark& it) { it.open = open; });
    };
    open_ = makeToggle(this, {"show-data", tr("Lab &Book"), {Qt::CTRL | Qt::Key_M}}, setOpen);
    auto* corner = new QWidget;
    auto* row = new QHBoxLayout(corner);
    row->setContentsMargins(0, 0, 4, 0);
    row->setSpacing(0);
    for (const bool book : {false, true}) {
        auto* button = new QToolButton;
        button->setObjectName(book ? "book-page" : "simulation-page");
        button->setText(book ? tr("Measure: Lab Book") : tr("Simulate"));
        button->setToolTip(open_->toolTip());
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(!book);
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QToolButton::clicked, this, [setOpen, book] { setOpen(book); });
        row->addWidget(buttons_.emplace_back(button));
    }
    window.menuBar()->setCornerWidget(corner);
    workbench.onChange(Change::Bookmark, this, &PageSwitch::follow);
}

void PageSwitch::keepForSimulation(const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        ofSimulation_ << action;
        keepForSimulation(action->menu() != nullptr ? action->menu()->actions()
                                                    : QList<QAction*>());
    }
}

void PageSwitch::keepOnBothPages(QAction* action) {
    ofSimulation_.removeAll(action);
    window_.addAction(action);
}

void PageSwitch::follow() {
    const bool open = workbench_.now().bookmark.open;
    if (std::exchange(shown_, open) == open) {
        return;
    }
    if (open) {
        presenter_.leave();
    }
    if (page_ == nullptr) {
        page_ = new BookPage(workbench_, commands_);
    }
    for (QAction* action : std::as_const(ofSimulation_)) {
        action->setVisible(!open);
    }
    window_.statusBar()->clearMessage();
    open_->setChecked(open);
    buttons_[open ? 1 : 0]->setChecked(true);
    workspace_.showInstead(open ? page_ : nullptr);
    open ? page_->focusStep() : workspace_.scene().setFocus();
}

} // namespace bouncelab
