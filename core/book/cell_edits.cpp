#include "core/book/cell_edits.h"

#include "core/book/table_edits.h"
#include "core/scene/limits.h"
#include "core/tables/headings.h"
#include "core/tables/text_cell.h"
#include "core/tables/unit_table.h"
#include "core/tables/written_number.h"
#include "core/words/errors.h"
#include "core/words/messages.h"

namespace bouncelab {
namespace {

class CellEdits {
    Q_DECLARE_TR_FUNCTIONS(CellEdits)
};

void addColumn(ReadTable& table, std::vector<DataColumn>& columns, Part part) {
    table.layout.setPart(columns.size(), part);
    table.written.words.emplace_back();
    columns.emplace_back();
}

void putLabel(ColumnWords& words, std::size_t row, std::size_t rows, const std::string& text) {
    if (row + 1 < rows) {
        words.labels[row + 1] = labelAt(words, row + 1);
    }
    words.labels[row] = text;
    if (std::ranges::all_of(words.labels, [](auto& it) { return it.second.empty(); })) {
        words.labels.clear();
    }
}

/// That of its heading, or else the table's for what it holds. Empty if that is not known.
QString unitOfColumn(const ReadTable& table, std::size_t column) {
    const Sheet& sheet = table.written.sheet;
    const bool isNew = column >= sheet.width();
    const Part part = isNew ? Part::Value : table.layout.partOf(column);
    QString own = isNew ? QString() : Heading(toQString(sheet[column].heading)).unit;
    if (!own.isEmpty() || table.reading.kind == DataKind::Speeds || part == Part::Setting ||
        part == Part::Unused || part == Part::Spin) {
        return own;
    }
    return part == Part::Time || (part == Part::Value && table.reading.valuesAreTimes())
               ? Unit::symbolOf(Unit::Kind::Time, table.reading.secondsPerUnit)
               : Unit::symbolOf(Unit::Kind::Length, table.reading.metresPerUnit);
}

/// A number that is typed with a unit is brought to that of its column.
TextCell cellFor(const ReadTable& table, std::size_t column, const QString& text) {
    const bool holdsWords =
        column < table.written.words.size() && !table.written.words[column].labels.empty();
    const QString unit = holdsWords || text.isEmpty() ? QString() : unitOfColumn(table, column);
    return TextCell(WrittenNumber::withoutUnit(text, unit).toStdString());
}

/// The cell may also be empty.
void putNumber(DataColumn& column, std::size_t row, const TextCell& typed) {
    column.values[row] = std::nan("");
    if (typed.kind == TextCell::Kind::Number) {
        column.values[row] = typed.value;
        column.resolution = std::min(column.resolution > 0 ? column.resolution : 1,
                                     TextCell::resolutionOf(typed.decimals));
    }
}

} // namespace

void putText(BookTable& table, std::span<const CellPlace> cells, const QString& text) {
    Block& block = table.table.written;
    std::vector<DataColumn> columns = block.sheet.columns();
    const QString line = text.simplified().left(limits::nameBytes / 4);
    for (const auto [column, row] : cells) {
        const TextCell typed = cellFor(table.table, column, line);
        const bool number =
            typed.kind == TextCell::Kind::Number && (typed.unit.isEmpty() || text.contains(u':'));
        const bool empty = typed.kind == TextCell::Kind::Empty;
        const bool beyond = column >= columns.size() || row >= block.sheet.rows();
        if (beyond && (empty || column > columns.size() || column >= limits::dataColumns ||
                       row >= limits::dataRows)) {
            continue;
        }
        if (column == columns.size()) {
            addColumn(table.table, columns,
                      typed.kind == TextCell::Kind::Number ? Part::Value : Part::Setting);
        }
        std::vector<double>& values = columns[column].values;
        values.resize(std::max(values.size(), row + 1), std::nan(""));
        const Part part = table.table.layout.partOf(column);
        const bool mayBeWords =
            (part == Part::Setting || part == Part::Unused) &&
            std::ranges::all_of(values, [](double it) { return std::isnan(it); });
        if (!block.words[column].labels.empty() || (mayBeWords && !number)) {
            putLabel(block.words[column], row, values.size(), typed.text);
        } else if (number || empty) {
            putNumber(columns[column], row, typed);
        } else {
            throw InputError(
                CellEdits::tr("“%1” is not a plain number. The units are set on the left")
                    .arg(text.left(40)));
        }
    }
    block.sheet = Sheet(std::move(columns));
}

void setHeading(BookTable& table, std::size_t column, const QString& heading) {
    std::vector<DataColumn> columns = table.table.written.sheet.columns();
    if (column == columns.size()) {
        addColumn(table.table, columns, Part::Setting);
    }
    columns.at(column).heading = heading.simplified().left(limits::nameBytes / 4).toStdString();
    table.table.written.sheet = Sheet(std::move(columns));
    const Heading said(heading);
    takeUnits(table.table, said.seconds.has_value(), said.metres.has_value());
}

void toggleLeftOut(BookTable& table, std::span<const CellPlace> cells) {
    using enum TrialNotes::Use;
    if (table.table.layout.trials == TableLayout::Trials::InCells) {
        const bool back = std::ranges::all_of(
            cells, [&](CellPlace cell) { return table.trials[cell].use != Used; });
        std::ranges::for_each(
            cells, [&](CellPlace cell) { table.trials[cell].use = back ? Used : LeftOut; });
        std::erase_if(table.trials, [](auto& it) { return it.second == TrialNotes(); });
        return;
    }
    Measurement& reading = table.table.reading;
    const bool back =
        std::ranges::all_of(cells, [&](CellPlace cell) { return reading.leftOut.contains(cell); });
    for (const CellPlace cell : cells) {
        if (back) {
            reading.leftOut.erase(cell);
        } else {
            reading.leftOut.insert(cell);
            reading.kept.erase(cell);
        }
    }
}

void toggleKept(BookTable& table, CellPlace cell) {
    if (std::set<CellPlace>& kept = table.table.reading.kept; kept.erase(cell) == 0) {
        kept.insert(cell);
    }
}

} // namespace bouncelab
