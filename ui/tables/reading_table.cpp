#include "ui/tables/reading_table.h"

#include "core/files/csv.h"
#include "ui/common/actions.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <numeric>

namespace bouncelab {
namespace {

class WholeRowDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->state.setFlag(QStyle::State_HasFocus, false);
        option->decorationSize = {10, 10};
        // Or the highlight would tint a ball's colour.
        option->icon.addPixmap(option->icon.pixmap(option->decorationSize), QIcon::Selected);
    }
};

} // namespace

ReadingModel::ReadingModel(std::vector<Heading> headings, QObject* parent)
    : QAbstractTableModel(parent), headings_(std::move(headings)) {}

int ReadingModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(headings_.size());
}

QVariant ReadingModel::alignmentOf(int column) const {
    return (headings_.at(static_cast<std::size_t>(column)).alignment | Qt::AlignVCenter).toInt();
}

QVariant ReadingModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount()) {
        return {};
    }
    const Heading& heading = headings_.at(static_cast<std::size_t>(section));
    switch (role) {
    case Qt::DisplayRole:
        return heading.title;
    case Qt::ToolTipRole:
        return heading.help;
    case Qt::TextAlignmentRole:
        return alignmentOf(section);
    case widestTextRole:
        return heading.widest;
    default:
        return {};
    }
}

ReadingTable::ReadingTable(QWidget* parent) : QTableView(parent) {
    setItemDelegate(new WholeRowDelegate(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 4);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(makeAction(this, {"copy-table", tr("&Copy Table"), {Qt::CTRL | Qt::Key_C}},
                         [this] { copyRows(0, model()->rowCount() - 1); }));
    addAction(
        makeAction(this, {"copy-row", tr("Copy &Row"), {Qt::CTRL | Qt::ALT | Qt::Key_C}},
                   [this] { copyRows(std::max(0, currentIndex().row()), currentIndex().row()); }));
    for (QAction* action : actions()) {
        action->setShortcutContext(Qt::WidgetShortcut);
    }
    connect(this, &QTableView::pressed, this,
            [this](const QModelIndex& index) { choose(index.row()); });
}

std::vector<int> ReadingTable::neededWidths() const {
    const int padding = 2 * style()->pixelMetric(QStyle::PM_FocusFrameHMargin) + 4;
    std::vector<int> widths;
    for (int column = 0; column < model()->columnCount(); ++column) {
        const QString widest =
            model()->headerData(column, Qt::Horizontal, ReadingModel::widestTextRole).toString();
        widths.push_back(std::max(horizontalHeader()->sectionSizeHint(column),
                                  fontMetrics().size(0, widest).width() + padding));
    }
    return widths;
}

QSize ReadingTable::sizeHint() const {
    constexpr int usualRows = 4;
    const std::vector<int> widths = neededWidths();
    const int frame = 2 * frameWidth();
    return {std::accumulate(widths.begin(), widths.end(),
                            verticalScrollBar()->sizeHint().width() + frame),
            heightFor(usualRows)};
}

int ReadingTable::heightFor(int rows) const {
    return horizontalHeader()->sizeHint().height() + rows * verticalHeader()->defaultSectionSize() +
           2 * frameWidth();
}

void ReadingTable::setLinesInRow(int lines) {
    verticalHeader()->setDefaultSectionSize(lines * fontMetrics().height() + 4);
    shareWidth();
    updateGeometries();
}

void ReadingTable::resizeEvent(QResizeEvent* event) {
    shareWidth();
    QTableView::resizeEvent(event);
}

void ReadingTable::shareWidth() {
    const std::vector<int> widths = neededWidths();
    int spare = std::max(0, viewport()->width() - std::accumulate(widths.begin(), widths.end(), 0));
    int column = 0;
    for (const int needed : widths) {
        const int share = spare / (static_cast<int>(widths.size()) - column);
        setColumnWidth(column++, needed + share);
        spare -= share;
    }
}

void ReadingTable::markRow(std::optional<int> row) {
    const QScopedValueRollback guard(marking_, true);
    if (!row) {
        selectionModel()->clear();
    } else if (!selectionModel()->isRowSelected(*row)) {
        const int sideways = horizontalScrollBar()->value();
        setCurrentIndex(model()->index(*row, 0));
        horizontalScrollBar()->setValue(sideways);
    }
}

void ReadingTable::selectionChanged(const QItemSelection& selected, const QItemSelection& dropped) {
    QTableView::selectionChanged(selected, dropped);
    if (!marking_ && !selected.isEmpty()) {
        choose(selected.constFirst().top());
    }
}

void ReadingTable::copyRows(int first, int last) const {
    std::string text;
    const char decimalMark = QLocale().decimalPoint() == u',' ? ',' : '.';
    static_cast<const ReadingModel*>(model())->readCells(
        first, last, [&](std::span<const Cell> cells) {
            appendRow(text, cells, '\t', decimalMark);
            return true;
        });
    QGuiApplication::clipboard()->setText(QString::fromStdString(text));
}

void ReadingTable::choose(int row) {
    const QScopedValueRollback guard(choosing_, true);
    emit rowChosen(row);
}

} // namespace bouncelab
