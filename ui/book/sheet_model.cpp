#include "ui/book/sheet_model.h"

#include "core/book/cell_edits.h"
#include "ui/book/book_step.h"
#include "ui/words/cell_text.h"

#include <QGuiApplication>

namespace bouncelab {

void SheetModel::follow() {
    const Snapshot& now = workbench_.now();
    const BookTable* own = now.bookmark.tableIn(*now.book);
    shown_ = own != nullptr ? *own : BookTable();
    const BookTable* fitted =
        own != nullptr && now.results ? now.results->book->find(own->key) : nullptr;
    fitted_ =
        fitted != nullptr && fitted->table.layout == table().layout
            ? now.results
                  ->tables[static_cast<std::size_t>(fitted - now.results->book->tables.data())]
            : nullptr;
    const Sheet& sheet = table().written.sheet;
    constexpr std::size_t fewestRows = 10;
    table().isSideways()
        ? resizeTo(sheet.width() + 1, sheet.rows() + 1)
        : resizeTo(std::max(sheet.rows() + 1, table().media ? 0 : fewestRows), sheet.width() + 1);
}

CellPlace SheetModel::cellAt(int row, int column) const {
    const CellPlace cell{static_cast<std::size_t>(column), static_cast<std::size_t>(row)};
    return table().isSideways() ? CellPlace{cell.row, cell.column} : cell;
}

const TrialCells* SheetModel::trialOf(CellPlace cell) const {
    if (!fitted_) {
        return nullptr;
    }
    const std::vector<TrialCells>& trials = fitted_->laid.trials;
    const auto found = std::ranges::find_if(
        trials, [cell](const TrialCells& it) { return it.laidRowOf(cell).has_value(); });
    return found != trials.end() ? &*found : nullptr;
}

QString SheetModel::nameOf(Part part) const {
    const QStringList values{tr("Height"),
                             tr("Impact time"),
                             tr("Flight time"),
                             table().layout.trials == TableLayout::Trials::InCells ? tr("Rebound")
                                                                                   : tr("Apex"),
                             table().reading.timed.endsAtRest() ? tr("Time to stop") : tr("Time"),
                             tr("Speed after")};
    return QStringList{tr("Not used"),
                       tr("Time"),
                       values.at(static_cast<qsizetype>(table().reading.kind)),
                       "x",
                       tr("Spin"),
                       table().reading.kind == DataKind::Speeds ? tr("Speed before")
                                                                : tr("Drop height"),
                       tr("Setting")}
        .at(static_cast<qsizetype>(part));
}

/// Each trial's cells have a colour of their own.
QVariant SheetModel::backgroundOf(CellPlace cell) const {
    const Inks inks = Inks::ofView(QGuiApplication::palette());
    const Part part = table().layout.partOf(cell.column);
    if (const TrialCells* trial = part == Part::Value ? trialOf(cell) : nullptr) {
        return blend(inks.paper,
                     colourAt(static_cast<std::size_t>(trial - fitted_->laid.trials.data()) %
                              (bodyColours.size() - 1)),
                     0.22F);
    }
    return part != Part::Unused && part != Part::Value ? inks.shade(0.07F) : QVariant();
}

bool SheetModel::hasFailed(CellPlace cell) const {
    const bool single = table().layout.trials == TableLayout::Trials::InCells &&
                        table().layout.partOf(cell.column) == Part::Value;
    const TrialCells* trial = single ? trialOf(cell) : nullptr;
    return trial != nullptr &&
           fitted_->fits.at(static_cast<std::size_t>(trial - fitted_->laid.trials.data()))->problem;
}

bool SheetModel::isLeftOut(CellPlace cell) const {
    const TrialCells* trial =
        table().layout.partOf(cell.column) == Part::Value && !shown_.trials.empty() ? trialOf(cell)
                                                                                    : nullptr;
    const auto notes = trial != nullptr ? shown_.trials.find(trial->anchor()) : shown_.trials.end();
    return table().reading.leftOut.contains(cell) ||
           (notes != shown_.trials.end() && notes->second.use != TrialNotes::Use::Used);
}

QVariant SheetModel::data(const QModelIndex& index, int role) const {
    const CellPlace cell = cellAt(index.row(), index.column());
    const Block& block = table().written;
    if (cell.column >= block.sheet.width() || cell.row >= block.sheet.rows()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return cellText(block, cell);
    case Qt::BackgroundRole:
        return backgroundOf(cell);
    case Qt::FontRole: {
        QFont font;
        font.setStrikeOut(isLeftOut(cell));
        font.setBold(hasFailed(cell));
        return font;
    }
    case Qt::ForegroundRole:
        return table().layout.partOf(cell.column) == Part::Unused
                   ? Inks::ofView(QGuiApplication::palette()).shade(0.55F)
                   : QVariant();
    case Qt::TextAlignmentRole:
        return ((block.words[cell.column].labels.empty() ? Qt::AlignRight : Qt::AlignLeft) |
                Qt::AlignVCenter)
            .toInt();
    default:
        return {};
    }
}

QString SheetModel::headingOfRow(std::size_t row) const {
    if (row < table().sideHeadings.size() && !table().sideHeadings[row].empty()) {
        return toQString(table().sideHeadings[row]);
    }
    const QString caption = table().captionAt(row);
    return QString::number(row + 1) + (caption.isEmpty() ? "" : "  " + caption.left(20));
}

QVariant SheetModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const auto place = static_cast<std::size_t>(section);
    const Sheet& sheet = table().written.sheet;
    if (role != Qt::DisplayRole || orientation != headed()) {
        return role == Qt::DisplayRole ? headingOfRow(place) : QVariant();
    }
    if (place >= sheet.width()) {
        return "+";
    }
    constexpr qsizetype longest = 40;
    QString heading = (toQString(sheet[place].group) + u' ' + table().headingOf(place))
                          .simplified()
                          .left(longest);
    // With the unit on a line of its own, more columns are in sight.
    if (const qsizetype unit = heading.lastIndexOf(u" (");
        unit > 0 && orientation == Qt::Horizontal && !table().media) {
        heading[unit] = u'\n';
    }
    return heading + (orientation == Qt::Horizontal ? "\n" : ": ") +
           nameOf(table().layout.partOf(place)) + " ▾";
}

Qt::ItemFlags SheetModel::flags(const QModelIndex& index) const {
    return index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable
                           : Qt::NoItemFlags;
}

bool SheetModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    const std::array cells{cellAt(index.row(), index.column())};
    return value.toString() == data(index, Qt::EditRole).toString() ||
           !editTable(workbench_, tr("Change Data"),
                      [&](BookTable& it) { putText(it, cells, value.toString()); });
}

} // namespace bouncelab
