#include "ui/inspector/inspector.h"

#include "ui/inspector/ball_form.h"
#include "ui/inspector/scene_form.h"
#include "ui/inspector/surface_form.h"

#include <QApplication>
#include <QLineEdit>
#include <QScrollArea>

namespace bouncelab {

Inspector::Inspector(Workbench& workbench, QWidget* parent)
    : QStackedWidget(parent), workbench_(workbench) {
    for (Form* form : std::initializer_list<Form*>{
             new SceneForm(workbench), new SurfaceForm(workbench), new BallForm(workbench)}) {
        auto* page = new QScrollArea;
        page->setWidget(form);
        page->setWidgetResizable(true);
        page->setFrameShape(NoFrame);
        page->setFocusPolicy(Qt::NoFocus);
        addWidget(page);
    }
    // What has been typed belongs to the thing that was selected while it was typed.
    connect(&workbench, &Workbench::typingMustFinish, this, [this] {
        if (QWidget* field = QApplication::focusWidget(); isAncestorOf(field)) {
            field->clearFocus();
            field->setFocus();
        }
    });
    workbench.onChange(Change::Scene | Change::Selected | Change::Step | Change::CloseUp, this,
                       &Inspector::showSelection);
}

void Inspector::showEvent(QShowEvent* /*event*/) {
    showSelection();
}

void Inspector::showSelection() {
    const Selection selection = workbench_.now().selection;
    const int page = selection ? 1 + static_cast<int>(selection->index()) : 0;
    const bool movesFocus = page != currentIndex() && isAncestorOf(QApplication::focusWidget());
    setCurrentIndex(page);
    if (isVisible()) {
        currentWidget()->findChild<Form*>()->refresh();
    }
    // Qt would give it to the name, and the next letter key would rename the ball.
    if (movesFocus) {
        focusFirstField();
    }
}

void Inspector::focusFirstField() {
    // The one after the name, where the letter keys are still commands.
    auto* form = currentWidget()->findChild<Form*>();
    for (QWidget* field : form->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (field->focusPolicy() != Qt::NoFocus && qobject_cast<QLineEdit*>(field) == nullptr) {
            field->setFocus(Qt::ShortcutFocusReason);
            return;
        }
    }
}

} // namespace bouncelab
