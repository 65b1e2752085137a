#include "ui/book/table_tabs.h"

#include "core/files/csv.h"

#include "ui/book/chart_view.h"
#include "ui/common/actions.h"
#include "ui/words/result_sentences.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QTabBar>

namespace bouncelab {

namespace {

/// Broken at the space nearest to its middle, so that more columns are in sight.
QString onTwoLines(QString heading) {
    const qsizetype middle = heading.size() / 2;
    const auto [before, after] =
        std::pair(heading.lastIndexOf(u' ', middle), heading.indexOf(u' ', middle));
    const qsizetype space =
        after < 0 || (before >= 0 && middle - before < after - middle) ? before : after;
    return space > 1 && heading.size() > 7 ? heading.replace(space, 1, u'\n') : heading;
}

} // namespace

class TableTabs::Model final : public GrowingModel {
public:
    [[nodiscard]] const ResultTable& table() const { return table_; }

    void setTable(ResultTable table) {
        table_ = std::move(table);
        read_ = table_.reader();
        last_.reset();
        resizeTo(table_.size(), table_.columns.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const auto [row, column] = std::pair<std::size_t, std::size_t>(index.row(), index.column());
        if (row >= table_.size() || column >= table_.columns.size() ||
            (role != Qt::DisplayRole && role != Qt::TextAlignmentRole)) {
            return {};
        }
        if (std::exchange(last_, row) != row) {
            cells_ = read_(row);
        }
        const bool number = std::holds_alternative<double>(cells_[column]);
        return role == Qt::DisplayRole
                   ? QVariant(ResultSentences::textOf(table_.columns[column], cells_[column]))
                   : ((number ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override {
        const auto column = static_cast<std::size_t>(section);
        return role == Qt::DisplayRole && orientation == Qt::Horizontal &&
                       column < table_.columns.size()
                   ? onTwoLines(table_.columns[column].heading)
                   : QVariant();
    }

private:
    ResultTable table_;
    ResultTable::Reader read_;
    /// A row's cells are asked for one after the other.
    mutable std::optional<std::size_t> last_;
    mutable ResultTable::Row cells_;
};

void copyTable(const ResultTable& table) {
    std::string text;
    table.readRows([&text](std::span<const Cell> cells) {
        appendRow(text, cells, '\t', QLocale().decimalPoint() == u',' ? ',' : '.');
        return true;
    });
    QGuiApplication::clipboard()->setText(QString::fromStdString(text));
}

TableTabs::TableTabs(Workbench& workbench, const BookCommands& commands, QWidget* beside)
    : workbench_(workbench),
      column_(makeButton("add-column", tr("Add Column…"),
                         [this] { emit columnWanted(graphTable().value(), {}); })),
      tabs_(new QTabBar), model_(new Model),
      view_(new CellTable("result-table", tr("Table of results"), model_)) {
    tabs_->setObjectName("table-tabs");
    tabs_->setAccessibleName(tr("Tables"));
    tabs_->setExpanding(false);
    tabs_->setDrawBase(false);
    view_->verticalHeader()->hide();
    view_->setAlternatingRowColors(true);
    view_->setSelectionBehavior(QAbstractItemView::SelectRows);
    QAction* copy = makeAction(this, {"copy-results", tr("Copy"), {Qt::CTRL | Qt::Key_C}},
                               [this] { copyTable(model_->table()); });
    copy->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    addAction(copy);
    auto* top = new QHBoxLayout;
    top->addWidget(tabs_, 1);
    top->addWidget(column_);
    top->addWidget(buttonFor(copy));
    top->addWidget(makeButton("export-results", tr("CSV…"),
                              [this, save = commands.saveTable] { save(model_->table()); }));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(beside != nullptr
                          ? static_cast<QWidget*>(makeSplitter(Qt::Horizontal, view_, beside, 66))
                          : view_,
                      1);
    connect(tabs_, &QTabBar::currentChanged, this, &TableTabs::showFront);
    connect(view_->horizontalHeader(), &QHeaderView::sectionDoubleClicked, this,
            [this](int section) {
                if (const std::optional<GraphTable> table = graphTable()) {
                    emit columnWanted(*table,
                                      model_->headerData(section, Qt::Horizontal, Qt::DisplayRole)
                                          .toString()
                                          .simplified());
                }
            });
    connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                const std::vector<FramePlace>& frames = model_->table().frames;
                if (const auto row = static_cast<std::size_t>(current.row());
                    !following_ && row < frames.size() && frames[row].row != SIZE_MAX) {
                    workbench_.moveToFrame(frames[row]);
                }
            });
    workbench.onChange(Change::Frame, this, &TableTabs::showFrame);
}

std::optional<GraphTable> TableTabs::graphTable() const {
    for (const GraphTable table : idsUpTo<GraphTable>(graphTableKeys.size())) {
        if (model_->table().key.starts_with(ResultTables::keyOf(table))) {
            return table;
        }
    }
    return std::nullopt;
}

void TableTabs::showFrame() {
    const std::optional<FramePlace> frame = workbench_.now().frame;
    const std::vector<FramePlace>& frames = model_->table().frames;
    if (const auto own =
            frame && isVisible() ? lastUpTo(frames, *frame, std::identity()) : frames.end();
        own != frames.end()) {
        const QScopedValueRollback following(following_, true);
        view_->setCurrentIndex(model_->index(static_cast<int>(own - frames.begin()),
                                             std::max(0, view_->currentIndex().column())));
    }
}

void TableTabs::setTables(std::vector<ResultTable> tables) {
    std::erase_if(tables, [](const ResultTable& it) { return it.size() == 0; });
    tables_ = std::move(tables);
    QStringList names;
    std::ranges::transform(tables_, std::back_inserter(names), &ResultTable::title);
    // A table that has just come first is what the user asked for.
    const qsizetype kept =
        names.value(0) == tabs_->tabText(0) ? names.indexOf(model_->table().title) : 0;
    setTabs(*tabs_, names, static_cast<int>(std::max<qsizetype>(0, kept)));
    for (QWidget* button : findChildren<QPushButton*>()) {
        button->setEnabled(!tables_.empty());
    }
    showFront();
}

void TableTabs::showFront() {
    const QScopedValueRollback following(following_, true);
    model_->setTable(tables_.empty() ? ResultTable()
                                     : tables_.at(static_cast<std::size_t>(tabs_->currentIndex())));
    view_->fitColumns();
    column_->setVisible(graphTable().has_value());
    showFrame();
}

} // namespace bouncelab
