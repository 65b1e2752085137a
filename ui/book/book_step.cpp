#include "ui/book/book_step.h"

#include <QAction>
#include <QPushButton>
#include <QSplitter>

namespace bouncelab {

BookStep::BookStep(Workbench& workbench) : workbench_(workbench) {
    workbench.onChange(Change::Book | Change::Bookmark | Change::Fit, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
}

void BookStep::showEvent(QShowEvent* /*event*/) {
    refresh();
}

std::optional<QString> editTable(Workbench& workbench, const QString& label,
                                 const std::function<void(BookTable&)>& change) {
    return workbench.editBook({label, [&](LabBook& book, const Bookmark& bookmark) {
                                   if (const BookTable* table = bookmark.tableIn(book)) {
                                       change(*book.find(table->key));
                                   }
                               }});
}

QPushButton* buttonFor(QAction* action) {
    auto* button = new QPushButton;
    button->setObjectName(action->objectName());
    const auto follow = [button, action] {
        // The menu has the mnemonic.
        button->setText(action->text().remove(u'&'));
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
    };
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    follow();
    return button;
}

QPushButton* makeButton(const char* name, const QString& text, const std::function<void()>& run) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    QObject::connect(button, &QPushButton::clicked, button, run);
    return button;
}

QSplitter* makeSplitter(Qt::Orientation orientation, QWidget* first, QWidget* second, int share) {
    auto* splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setSizes({100 * share, 100 * (100 - share)});
    return splitter;
}

QLabel* makePlainLabel(const char* name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

} // namespace bouncelab
