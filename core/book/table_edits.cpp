#include "core/book/table_edits.h"

#include "core/tables/block_reader.h"
#include "core/tables/drop_column.h"
#include "core/tables/structure.h"
#include "core/tables/units.h"
#include "core/words/errors.h"
#include "core/words/messages.h"

namespace bouncelab {
namespace {

using Trials = TableLayout::Trials;

class TableEdits {
    Q_DECLARE_TR_FUNCTIONS(TableEdits)
};

/// The window waits while a table is read again.
bool isQuickToRead(const Sheet& sheet) {
    constexpr std::size_t mostCells = 20'000;
    return sheet.rows() > 0 && sheet.rows() * sheet.width() <= mostCells;
}

void requireQuick(const Sheet& sheet) {
    if (!isQuickToRead(sheet)) {
        throw InputError(
            sheet.rows() == 0
                ? TableEdits::tr("the table is empty")
                : TableEdits::tr("the table is too large for that; name its columns instead"));
    }
}

/// What holds for the experiment, however its table is read.
DataHints hintsFrom(const ReadTable& table) {
    DataHints hints;
    for (const auto& number : measurementNumbers) {
        hints.settings.*number.member = table.reading.*number.member;
    }
    return hints;
}

ImportedData reread(const ReadTable& table, const std::vector<Block>& blocks,
                    const DataHints& hints) {
    if (table.media) {
        throw InputError(
            TableEdits::tr("the table of a film or a sound cannot be read in another way"));
    }
    ImportedData read = interpret(blocks, toQString(table.reading.name), hints);
    read.table.reading.name = table.reading.name;
    return read;
}

ImportedData readAs(const ReadTable& table, Experiment experiment, std::size_t bounces,
                    const std::optional<QString>& dropHeight) {
    DataHints hints = hintsFrom(table);
    hints.kind = Experiments::kindOf(experiment);
    hints.settings.timed = Experiments::spanOf(experiment, bounces);
    hints.drop = dropHeight;
    hints.trials =
        experiment == Experiment::Rebounds ? std::optional(TrialsIn::Cells) : std::nullopt;
    ImportedData read = reread(table, {table.written}, hints);
    if (experiment == Experiment::Apexes && read.table.layout.trials == Trials::InCells) {
        hints.trials = TrialsIn::Columns;
        read = reread(table, {table.written}, hints);
    }
    return read;
}

void take(BookTable& table, ImportedData read) {
    const auto used = [](const ReadTable& it) {
        return std::tuple(it.layout.trials, it.layout.columnsOf(Part::Value), it.layout.runStarts,
                          it.written.sheet.rows());
    };
    if (used(table.table) != used(read.table)) {
        table.trials.clear();
    }
    if (read.table.written.sheet == table.table.written.sheet && !read.table.isSideways()) {
        read.table.sideHeadings = table.table.sideHeadings;
    }
    table = {table.key,
             table.set,
             std::move(read.table),
             std::move(table.trials),
             read.doubt,
             read.others.empty()
                 ? nullptr
                 : std::make_shared<const std::vector<OtherReading>>(std::move(read.others)),
             table.origin};
}

/// As it would be typed, so that it is read to the same last digit.
std::string textOf(const Block& block, std::size_t column, std::size_t row) {
    const DataColumn& own = block.sheet[column];
    if (std::isnan(own.values[row])) {
        return labelAt(block.words[column], row);
    }
    const int decimals =
        own.resolution > 0 ? qRound(-std::log10(own.resolution)) : QLocale::FloatingPointShortest;
    return QString::number(own.values[row], 'f', decimals).toStdString();
}

/// With each column as a row, or if it is shown sideways, with each row.
std::vector<Block> swappedBlocksOf(const ReadTable& table) {
    const Block& block = table.written;
    const bool sideways = table.isSideways();
    std::vector<TextRow> lines(sideways ? block.sheet.rows() + 1 : block.sheet.width());
    for (std::size_t column = 0; column < block.sheet.width(); ++column) {
        lines[sideways ? 0 : column].emplace_back(block.sheet[column].heading);
        for (std::size_t row = 0; row < block.sheet.rows(); ++row) {
            lines[sideways ? row + 1 : column].emplace_back(textOf(block, column, row));
        }
    }
    const bool headed =
        std::ranges::any_of(block.sheet.columns(), [](auto& it) { return !it.heading.empty(); });
    BlockReader reader;
    const RowTaker takeRow = reader.startPage(block.page);
    for (std::size_t number = 0; TextRow & line : lines) {
        line.erase(line.begin(), line.begin() + (headed || sideways ? 0 : 1));
        takeRow(std::move(line), ++number);
    }
    return reader.finish();
}

} // namespace

void takeUnits(ReadTable& table, bool time, bool length) {
    Measurement inferred = table.laid().data;
    inferUnits(inferred);
    table.reading.secondsPerUnit = time ? inferred.secondsPerUnit : table.reading.secondsPerUnit;
    table.reading.metresPerUnit = length ? inferred.metresPerUnit : table.reading.metresPerUnit;
}

void setPart(BookTable& table, std::size_t column, Part part) {
    ReadTable& own = table.table;
    if (column >= own.written.sheet.width()) {
        return;
    }
    const bool first = own.layout.columnsOf(part).empty();
    own.layout.setPart(column, part);
    const bool times = own.reading.valuesAreTimes();
    const bool value = first && part == Part::Value;
    takeUnits(own, (first && part == Part::Time) || (value && times),
              (first && part == Part::Drop) || (value && !times));
    table.doubt.clear();
}

void setTrials(BookTable& table, Trials trials) {
    TableLayout& layout = table.table.layout;
    if (std::exchange(layout.trials, trials) == trials) {
        return;
    }
    for (PartOfColumn& each : layout.parts) {
        const bool ofTrack =
            each.part == Part::Time || each.part == Part::X || each.part == Part::Spin;
        each.part = trials == Trials::Down ? (each.part == Part::Drop ? Part::Value : each.part)
                    : ofTrack              ? Part::Unused
                                           : each.part;
    }
    if (const Places values = layout.columnsOf(Part::Value);
        trials == Trials::InCells && layout.columnsOf(Part::Drop).empty() && !values.empty()) {
        layout.setPart(values[0], Part::Drop);
    }
    table.trials.clear();
    table.table.reading.leftOut.clear();
    table.table.reading.kept.clear();
    std::ignore = table.table.laid();
}

bool lacksDropHeight(const ReadTable& table, Experiment experiment) {
    const bool needsOne = Experiments::isInCells(experiment) && experiment != Experiment::Speeds;
    return needsOne && isQuickToRead(table.written.sheet) &&
           table.layout.columnsOf(Part::Drop).empty() &&
           columnsWith(dutiesOf(table.written), Duty::Drop).empty() &&
           !readAs(table, experiment, Experiments::Plan().bounces, {}).doubt.isEmpty();
}

void setExperiment(BookTable& table, Experiment experiment, std::size_t bounces,
                   const std::optional<QString>& dropHeight) {
    ReadTable& own = table.table;
    if (experiment == Experiment::Timed && bounces < 2) {
        throw InputError(TableEdits::tr("the impact must be a whole number from 2"));
    }
    if (own.written.sheet.rows() == 0) {
        const Places settings = own.layout.columnsOf(Part::Setting);
        own = Experiments::gridFor(
            {.experiment = experiment,
             .varied = settings.empty() ? QString() : own.headingOf(settings[0]),
             .bounces = bounces});
        return;
    }
    if (isQuickToRead(own.written.sheet)) {
        if (ImportedData read = readAs(own, experiment, bounces, dropHeight);
            read.doubt.isEmpty() || !table.doubt.isEmpty()) {
            return take(table, std::move(read));
        }
    }
    // The columns that are in use stay, and are said to hold something else.
    own.reading.kind = Experiments::kindOf(experiment);
    own.reading.timed = Experiments::spanOf(experiment, bounces);
    own.reading.floor.reset();
    const bool wasInCells = own.layout.trials == Trials::InCells;
    setTrials(table, Experiments::isInCells(experiment) ? Trials::InCells
                     : experiment == Experiment::Track  ? Trials::Down
                     : wasInCells                       ? Trials::Across
                                                        : own.layout.trials);
    takeUnits(own, true, true);
}

void readAgain(BookTable& table) {
    ReadTable& own = table.table;
    if (own.layout.columnsOf(Part::Value).empty()) {
        requireQuick(own.written.sheet);
        return take(table, reread(own, {own.written}, hintsFrom(own)));
    }
    Measurement& reading = own.reading;
    reading.floor = reading.from = reading.to = std::nullopt;
    reading.upward = Upward::Inferred;
    reading.leftOut.clear();
    reading.kept.clear();
}

void swapRowsAndColumns(BookTable& table) {
    const ReadTable& own = table.table;
    requireQuick(own.written.sheet);
    const std::vector<Block> blocks = swappedBlocksOf(own);
    // The trials keep their direction on the page, so that other numbers now make a trial.
    DataHints hints = hintsFrom(own);
    hints.trials = (own.layout.trials != Trials::Down) != own.isSideways() ? TrialsIn::Rows
                                                                           : TrialsIn::Columns;
    hints.kind = table.doubt.isEmpty() ? std::optional(own.reading.kind) : std::nullopt;
    hints.settings.timed = own.reading.timed;
    ImportedData read = reread(own, blocks, hints);
    if (!read.doubt.isEmpty() || !table.doubt.isEmpty()) {
        read = reread(own, blocks, hintsFrom(own));
    }
    table.trials.clear();
    take(table, std::move(read));
}

void giveDropHeight(BookTable& table, const QString& height) {
    const ReadTable& own = table.table;
    requireQuick(own.written.sheet);
    if (own.reading.holdsOnlyTimes() && table.doubt.isEmpty()) {
        table.table.written = withDropHeight(own.written, height);
        return;
    }
    DataHints hints = hintsFrom(own);
    hints.drop = height;
    hints.kind = own.reading.kind == DataKind::Stop ? std::optional(DataKind::Stop) : std::nullopt;
    hints.settings.timed = own.reading.timed;
    take(table, reread(own, {own.written}, hints));
}

void shareUnits(LabBook& book, TableKey table) {
    const BookTable* from = book.find(table);
    for (BookTable& other : book.tables) {
        Measurement& own = other.table.reading;
        if (from != nullptr && other.set == from->set && own.kind == from->table.reading.kind) {
            own.secondsPerUnit = from->table.reading.secondsPerUnit;
            own.metresPerUnit = from->table.reading.metresPerUnit;
            own.fitsDrag = from->table.reading.fitsDrag;
            own.gravity = from->table.reading.gravity;
        }
    }
}

} // namespace bouncelab
