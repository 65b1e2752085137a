#include "ui/book/section_list.h"

#include "core/words/messages.h"
#include "ui/book/book_step.h"
#include "ui/book/text_question.h"
#include "ui/common/words.h"
#include "ui/report/lab_report.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTreeWidget>

namespace bouncelab {

SectionList::SectionList(Workbench& workbench)
    : workbench_(workbench), tree_(new QTreeWidget),
      caption_(makeButton("caption", tr("Caption…"), [this] { askForCaption(); })) {
    tree_->setObjectName("sections");
    tree_->setAccessibleName(tr("Sections"));
    tree_->setHeaderHidden(true);
    tree_->setTextElideMode(Qt::ElideMiddle);
    tree_->setRootIsDecorated(false);
    tree_->setItemsExpandable(false);
    tree_->setIndentation(fontMetrics().height() / 2);
    tree_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Section section : idsUpTo<Section>(sectionKeys.size())) {
        order_.push_back(section);
        tree_->addTopLevelItem(new QTreeWidgetItem);
    }
    auto* heading = new QLabel(tr("Sections"));
    heading->setStyleSheet("font-weight: bold");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeButton("section-up", tr("Earlier"), [this] { moveCurrent(-1); }));
    buttons->addWidget(makeButton("section-down", tr("Later"), [this] { moveCurrent(1); }));
    buttons->addWidget(caption_);
    caption_->setEnabled(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->addWidget(heading);
    column->addWidget(tree_);
    column->addLayout(buttons);
    connect(tree_, &QTreeWidget::itemChanged, this, &SectionList::hand);
    connect(tree_, &QTreeWidget::itemDoubleClicked, this, &SectionList::askForCaption);
    connect(
        tree_->selectionModel(), &QItemSelectionModel::currentChanged, this,
        [this](const QModelIndex& current) { caption_->setEnabled(current.parent().isValid()); });
}

void SectionList::showExhibits(QTreeWidgetItem& section) {
    for (int row = 0; const Exhibits::Entry& entry : exhibits_) {
        QTreeWidgetItem* item =
            row < section.childCount() ? section.child(row) : new QTreeWidgetItem(&section);
        const QString name =
            entry.table && entry.exhibit.caption.empty() ? entry.table->title : entry.caption();
        item->setText(0, entry.table ? tr("Table: %1").arg(name) : name);
        item->setToolTip(0, asPlainHtml(entry.caption()));
        item->setCheckState(0, entry.exhibit.shown ? Qt::Checked : Qt::Unchecked);
        ++row;
    }
    section.setExpanded(true);
}

void SectionList::follow() {
    const Snapshot& now = workbench_.now();
    const std::vector<Section>& chosen = now.book->report.sections;
    const auto isChosen = [&](Section section) { return std::ranges::count(chosen, section) > 0; };
    for (auto next = chosen.begin(); Section & section : order_) {
        section = isChosen(section) ? *next++ : section;
    }
    exhibits_ = Exhibits::arranged(now.showing ? now.showing->exhibits : decltype(exhibits_)(),
                                   now.book->report);
    const QSignalBlocker quiet(tree_);
    for (int row = 0; const Section section : order_) {
        QTreeWidgetItem& item = *tree_->topLevelItem(row++);
        item.setText(0, LabReport::nameOf(section));
        item.setCheckState(0, isChosen(section) ? Qt::Checked : Qt::Unchecked);
        while (std::cmp_greater(item.childCount(),
                                section == Section::Charts ? exhibits_.size() : 0)) {
            const std::unique_ptr<QTreeWidgetItem> gone(item.takeChild(item.childCount() - 1));
        }
        if (section == Section::Charts) {
            showExhibits(item);
        }
    }
}

std::optional<QString> SectionList::hand() {
    std::vector<Section> chosen;
    std::vector<Exhibit> exhibits;
    for (int row = 0; const Section section : order_) {
        const QTreeWidgetItem& item = *tree_->topLevelItem(row++);
        chosen.insert(chosen.end(), item.checkState(0) == Qt::Checked ? 1 : 0, section);
        for (int child = 0; child < item.childCount(); ++child) {
            exhibits.push_back(exhibits_.at(exhibits.size()).exhibit);
            exhibits.back().shown = item.child(child)->checkState(0) == Qt::Checked;
        }
    }
    return workbench_.editBook(
        {tr("Change Sections"), [&](LabBook& book, Bookmark& /*bookmark*/) {
             // What was said of graphs that are not there now is kept for when they are.
             std::ranges::copy_if(
                 book.report.exhibits, std::back_inserter(exhibits), [&](const Exhibit& it) {
                     return std::ranges::count(exhibits, it.key, &Exhibit::key) == 0;
                 });
             book.report.sections = chosen;
             book.report.exhibits = exhibits;
         }});
}

void SectionList::moveCurrent(int by) {
    QTreeWidgetItem* item = tree_->currentItem();
    QTreeWidgetItem* parent =
        item != nullptr && item->parent() != nullptr ? item->parent() : tree_->invisibleRootItem();
    const int from = parent->indexOfChild(item);
    const int to = from + by;
    if (from < 0 || to < 0 || to >= parent->childCount()) {
        return;
    }
    item->parent() != nullptr ? std::iter_swap(exhibits_.begin() + from, exhibits_.begin() + to)
                              : std::iter_swap(order_.begin() + from, order_.begin() + to);
    parent->insertChild(to, parent->takeChild(from));
    tree_->setCurrentItem(item);
    hand();
    follow();
}

void SectionList::askForCaption() {
    const QModelIndex current = tree_->currentIndex();
    if (!current.parent().isValid()) {
        return;
    }
    const Exhibits::Entry entry = exhibits_.at(static_cast<std::size_t>(current.row()));
    askForText(this, tr("Caption"), {{tr("Caption"), entry.caption(), entry.title}},
               [this, entry](const QStringList& answers) {
                   const QString caption = answers[0].simplified();
                   for (Exhibits::Entry& own : exhibits_) {
                       if (own.exhibit.key == entry.exhibit.key) {
                           own.exhibit.caption =
                               caption == entry.title ? "" : caption.toStdString();
                       }
                   }
                   const std::optional<QString> refusal = hand();
                   follow();
                   return refusal;
               });
}

} // namespace bouncelab
