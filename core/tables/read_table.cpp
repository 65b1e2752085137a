#include "core/tables/read_table.h"

#include "core/tables/drop_column.h"
#include "core/tables/structure.h"
#include "core/tables/units.h"
#include "core/words/messages.h"

namespace bouncelab {
namespace {

class TableWords {
    Q_DECLARE_TR_FUNCTIONS(TableWords)
};

/// Only what a lab's file keeps of it, with each label on one line.
Block kept(Block block) {
    const auto tidy = [](std::map<std::size_t, std::string>& labels) {
        for (auto& [row, text] : labels) {
            text = toQString(text).simplified().toStdString();
        }
    };
    for (ColumnWords& words : block.words) {
        words = {.labels = std::move(words.labels)};
        tidy(words.labels);
    }
    tidy(block.breaks);
    block.drops.clear();
    block.hidden = false;
    return block;
}

Measurement withoutSheet(Measurement data) {
    data.sheet = {};
    data.roles.clear();
    data.trial = 0;
    return data;
}

} // namespace

ReadTable ReadTable::from(const Block& block, const TableReading& reading) {
    ReadTable table{kept(*reading.source), {}, reading.layout, withoutSheet(reading.data)};
    for (std::size_t i = reading.turned ? *labelColumnOf(block) + 1 : block.sheet.width();
         i < block.sheet.width(); ++i) {
        table.sideHeadings.push_back(toQString(block.sheet[i].heading).simplified().toStdString());
    }
    for (const std::size_t column : settingColumnsOf(table.written, table.layout)) {
        table.layout.parts.push_back({column, Part::Setting});
    }
    return table;
}

ReadTable ReadTable::unread(const Block& block, const DataHints& hints) {
    ReadTable table{kept(withStatedDrops(block)), {}, {}, hints.settings};
    table.reading.kind = hints.kind.value_or(DataKind::Track);
    if (table.reading.kind == DataKind::Stop || table.reading.kind == DataKind::Speeds) {
        table.layout.trials = TableLayout::Trials::InCells;
    }
    return table;
}

ReadTable ReadTable::from(const Measurement& data) {
    ReadTable table{{}, {}, {}, withoutSheet(data)};
    table.written.sheet = data.sheet;
    table.written.words.resize(data.sheet.width());
    const bool stops = data.kind == DataKind::Stop;
    table.layout.trials = stops ? TableLayout::Trials::InCells : TableLayout::Trials::Down;
    for (std::size_t column = 0; column < data.roles.size(); ++column) {
        const auto part = static_cast<Part>(data.roles[column]);
        table.layout.parts.push_back({column, !stops                ? part
                                              : part == Part::Value ? Part::Drop
                                              : part == Part::Time  ? Part::Value
                                                                    : Part::Unused});
    }
    return table;
}

LaidOut ReadTable::laid() const {
    LaidOut laid = laidOut(written, layout, reading);
    unifyUnits(laid.data);
    startClocksAtZero(laid.data);
    for (const auto marks : {&Measurement::leftOut, &Measurement::kept}) {
        (laid.data.*marks).clear();
        for (const TrialCells& trial : laid.trials) {
            for (const CellPlace cell : reading.*marks) {
                if (const auto row = trial.laidRowOf(cell)) {
                    (laid.data.*marks)
                        .insert(
                            {trial.laidColumn, reading.kind == DataKind::Stop ? cell.row : *row});
                }
            }
        }
    }
    return laid;
}

QString ReadTable::captionAt(std::size_t row) const {
    return written.breaks.size() > 1 && written.breaks.contains(row)
               ? toQString(written.breaks.at(row))
               : QString();
}

QString ReadTable::headingOf(std::size_t column) const {
    const std::string& own = written.sheet[column].heading;
    // Those of a film or a sound are the program's words, and are kept in English.
    QString heading =
        (media ? QCoreApplication::translate("MediaImport", own.c_str()) : toQString(own))
            .simplified();
    if (!heading.isEmpty()) {
        return heading;
    }
    const Part part =
        layout.trials == TableLayout::Trials::Across ? Part::Unused : layout.partOf(column);
    const Places values = layout.columnsOf(Part::Value);
    const QString what = part == Part::Time                 ? TableWords::tr("Time")
                         : part == Part::Drop               ? TableWords::tr("Drop height")
                         : part != Part::Value              ? QString()
                         : reading.kind == DataKind::Speeds ? TableWords::tr("Speed")
                         : reading.kind == DataKind::Heights || reading.kind == DataKind::Track
                             ? TableWords::tr("Height")
                             : TableWords::tr("Time");
    return what.isEmpty() ? TableWords::tr("Column %1").arg(column + 1)
           : part == Part::Value && values.size() > 1
               ? what + u' ' +
                     QString::number(std::ranges::find(values, column) - values.begin() + 1)
               : what;
}

} // namespace bouncelab
