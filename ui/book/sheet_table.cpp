#include "ui/book/sheet_table.h"

#include "core/book/cell_edits.h"
#include "core/book/table_edits.h"
#include "core/words/errors.h"
#include "core/words/messages.h"
#include "ui/book/book_step.h"
#include "ui/book/text_question.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QScopedValueRollback>

namespace bouncelab {

SheetTable::SheetTable(Workbench& workbench)
    : CellTable("sheet", tr("Measured numbers"), new SheetModel(workbench)), workbench_(workbench) {
    setCornerButtonEnabled(false);
    // A heading is a button here, and must not select a million cells.
    disconnect(horizontalHeader(), &QHeaderView::sectionPressed, this, nullptr);
    disconnect(horizontalHeader(), &QHeaderView::sectionEntered, this, nullptr);
    for (const QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        connect(header, &QHeaderView::sectionClicked, this, [this, header](int section) {
            if (header->orientation() == sheet().headed()) {
                offerParts(section);
            }
        });
    }
}

void SheetTable::follow() {
    const QScopedValueRollback following(following_, true);
    sheet().follow();
    fitColumns();
    const BookTable* table = workbench_.now().bookmark.tableIn(*workbench_.now().book);
    const auto key = table != nullptr ? std::optional(table->key) : std::nullopt;
    if (std::exchange(shown_, key) != key || !currentIndex().isValid()) {
        rowBegunAt_.reset();
        setCurrentIndex(model()->index(0, 0));
    }
}

void SheetTable::goToRow(int row) {
    const QScopedValueRollback following(following_, true);
    if (row != currentIndex().row()) {
        setCurrentIndex(model()->index(row, std::max(0, currentIndex().column())));
    }
}

void SheetTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    CellTable::currentChanged(current, previous);
    const TrialCells* trial =
        following_ || !current.isValid()
            ? nullptr
            : sheet().trialOf(sheet().cellAt(current.row(), current.column()));
    const BookTable* table = workbench_.now().bookmark.tableIn(*workbench_.now().book);
    if (trial != nullptr && table != nullptr) {
        workbench_.moveBookmark(
            [key = TrialKey{table->key, trial->anchor()}](Bookmark& it) { it.trial = key; });
    }
}

void SheetTable::offerParts(int section) {
    const ReadTable& table = sheet().table();
    const auto column = static_cast<std::size_t>(section);
    if (column >= table.written.sheet.width()) {
        return askForHeading(column);
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    using enum Part;
    const bool down = table.layout.trials == TableLayout::Trials::Down;
    const bool track = down && table.reading.kind == DataKind::Track;
    for (const Part part : {Time, Drop, Value, X, Spin, Setting, Unused}) {
        if (part == Drop ? !down || table.reading.kind == DataKind::Heights
                         : track || part == Value || part == Setting || part == Unused) {
            QAction* action = menu->addAction(sheet().nameOf(part), this, [this, column, part] {
                editTable(workbench_, tr("Change Column"),
                          [&](BookTable& it) { setPart(it, column, part); });
            });
            action->setCheckable(true);
            action->setChecked(table.layout.partOf(column) == part);
        }
    }
    menu->addSeparator();
    menu->addAction(tr("Rename…"), this, [this, column] { askForHeading(column); });
    menu->setActiveAction(menu->actions().constFirst());
    menu->popup(viewport()->mapToGlobal(table.isSideways()
                                            ? QPoint(0, rowViewportPosition(section))
                                            : QPoint(columnViewportPosition(section), 0)));
}

void SheetTable::askForHeading(std::size_t column) {
    const Sheet& columns = sheet().table().written.sheet;
    askForText(
        this, tr("Heading"),
        {{tr("Heading, with its unit"),
          column < columns.width() ? toQString(columns[column].heading) : "", tr("Rebound (cm)")}},
        [this, column](const QStringList& answers) {
            return editTable(workbench_, tr("Change Heading"), [&](BookTable& it) {
                setHeading(it, std::min(column, it.table.written.sheet.width()), answers[0]);
            });
        });
}

std::vector<CellPlace> SheetTable::selectedCells() const {
    constexpr std::size_t mostAtOnce = 20'000;
    std::vector<CellPlace> cells;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int column = range.left(); column <= range.right(); ++column) {
            for (int row = range.top(); row <= range.bottom() && cells.size() <= mostAtOnce;
                 ++row) {
                cells.push_back(sheet().cellAt(row, column));
            }
        }
    }
    if (cells.size() > mostAtOnce) {
        throw InputError(
            tr("more than %1 cells are selected; a time range leaves out more").arg(mostAtOnce));
    }
    return cells;
}

void SheetTable::leaveOutSelection() {
    editTable(workbench_, tr("Leave Out Points"), [this](BookTable& it) {
        std::vector<CellPlace> cells = selectedCells();
        std::erase_if(cells, [&](CellPlace cell) {
            return cell.row >= it.table.written.sheet.rows() ||
                   it.table.layout.partOf(cell.column) != Part::Value;
        });
        if (cells.empty()) {
            throw InputError(tr("select some of the coloured cells first"));
        }
        toggleLeftOut(it, cells);
    });
}

void SheetTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Delete) {
        editTable(workbench_, tr("Change Data"),
                  [this](BookTable& it) { putText(it, selectedCells(), {}); });
    } else if (event->key() == Qt::Key_Down && event->modifiers() == Qt::AltModifier) {
        offerParts(std::max(0, sheet().table().isSideways() ? currentIndex().row()
                                                            : currentIndex().column()));
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
               state() != EditingState) {
        goToNextRow();
    } else {
        CellTable::keyPressEvent(event);
    }
}

/// Tab stops short of the column that would add another, and goes on in the next row.
QModelIndex SheetTable::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    const QModelIndex current = currentIndex();
    if (action != MoveNext || !current.isValid()) {
        rowBegunAt_.reset();
        return CellTable::moveCursor(action, modifiers);
    }
    if (current.column() + 2 < model()->columnCount()) {
        rowBegunAt_ = rowBegunAt_.value_or(current.column());
        return current.siblingAtColumn(current.column() + 1);
    }
    rowBegunAt_.reset();
    return model()->index(current.row() + 1, 0);
}

/// From the first cell, and from the end of an empty row, Tab leaves the table.
bool SheetTable::focusNextPrevChild(bool next) {
    const QModelIndex current = currentIndex();
    const CellPlace cell = sheet().cellAt(current.row(), current.column());
    const ReadTable& table = sheet().table();
    const bool beyond = !table.isSideways() && cell.row >= table.written.sheet.rows() &&
                        current.column() + 2 >= model()->columnCount();
    const bool leaves =
        table.media ||
        (next ? beyond || (current.row() + 1 == model()->rowCount() && table.isSideways())
              : current.row() + current.column() == 0);
    setTabKeyNavigation(!leaves);
    return CellTable::focusNextPrevChild(next);
}

void SheetTable::mousePressEvent(QMouseEvent* event) {
    rowBegunAt_.reset();
    CellTable::mousePressEvent(event);
}

void SheetTable::goToNextRow() {
    const QModelIndex current = currentIndex();
    const QModelIndex below = model()->index(
        current.row() + 1, std::exchange(rowBegunAt_, std::nullopt).value_or(current.column()));
    if (below.isValid()) {
        setCurrentIndex(below);
    }
}

} // namespace bouncelab
