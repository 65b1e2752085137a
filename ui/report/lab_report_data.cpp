// The raw data in the lab report.

#include "core/book/experiments.h"
#include "core/book/trial_settings.h"
#include "core/words/messages.h"
#include "ui/report/lab_report.h"
#include "ui/words/cell_text.h"

namespace bouncelab {
namespace {

bool isTooLongToPrint(const ReadTable& table) {
    constexpr std::size_t longest = 120;
    return table.written.sheet.rows() > longest || table.reading.kind == DataKind::Track;
}

bool isCarriedDown(const ReadTable& table, CellPlace cell) {
    return table.layout.trials != TableLayout::Trials::Down &&
           table.layout.partOf(cell.column) >= Part::Drop &&
           std::ranges::any_of(table.layout.columnsOf(Part::Value), [&](std::size_t column) {
               return !std::isnan(table.written.sheet[column].values[cell.row]);
           });
}

std::set<CellPlace> cellsLeftOutOf(const BookTable& table) {
    std::set<CellPlace> leftOut = table.table.reading.leftOut;
    for (const TrialCells& trial :
         table.trials.empty() ? std::vector<TrialCells>() : table.table.laid().trials) {
        if (const auto notes = table.trials.find(trial.anchor());
            notes != table.trials.end() && notes->second.use != TrialNotes::Use::Used) {
            for (std::size_t i = 0; i < std::max(trial.columns.size(), trial.rows->size()); ++i) {
                if (table.table.layout.partOf(trial.cellAt(i).column) == Part::Value) {
                    leftOut.insert(trial.cellAt(i));
                }
            }
        }
    }
    return leftOut;
}

/// What is left out stands in brackets.
Report::Table printed(const BookTable& table) {
    const Block& block = table.table.written;
    const std::set<CellPlace> leftOut = cellsLeftOutOf(table);
    Report::Table text{QList<QStringList>(static_cast<qsizetype>(block.sheet.rows()) + 1), {}};
    if (!table.table.captionAt(0).isEmpty()) {
        text.holdsWords << true;
        text.rows[0] << toQString(TrialSettings::group());
        for (std::size_t row = 0; row < block.sheet.rows(); ++row) {
            text.rows[static_cast<qsizetype>(row) + 1] << table.table.captionAt(row);
        }
    }
    for (std::size_t column = 0; column < block.sheet.width(); ++column) {
        if (block.words[column].labels.empty() &&
            std::ranges::all_of(block.sheet[column].values,
                                [](double it) { return std::isnan(it); })) {
            continue;
        }
        text.holdsWords << !block.words[column].labels.empty();
        text.rows[0] << (toQString(block.sheet[column].group) + u' ' +
                         table.table.headingOf(column))
                            .simplified();
        for (std::size_t row = 0; row < block.sheet.rows(); ++row) {
            QString cell = cellText(block, {column, row});
            // An empty setting or drop height is that of the row above.
            if (cell.isEmpty() && row > 0 && isCarriedDown(table.table, {column, row})) {
                cell = text.rows[static_cast<qsizetype>(row)].last();
            }
            text.rows[static_cast<qsizetype>(row) + 1]
                << (leftOut.contains({column, row}) && !cell.isEmpty() ? u'[' + cell + u']' : cell);
        }
    }
    return text;
}

/// With a first column that says which file each row is from.
void appendWithSource(Report::Table& all, const Report::Table& more, const QString& source) {
    if (all.rows.isEmpty()) {
        all = {{QStringList{LabReport::tr("Part")} + more.rows[0]}, QList{true} + more.holdsWords};
    }
    for (qsizetype row = 1; row < more.rows.size(); ++row) {
        all.rows << QStringList{row == 1 ? source : QString()} + more.rows[row];
    }
}

QString captionOf(const BookTable& table) {
    const QString title = table.table.captionAt(0).isEmpty()
                              ? table.table.written.title.simplified().left(200)
                              : QString();
    if (table.table.media) {
        return LabReport::tr("The impacts in the sound, on its own clock");
    }
    return Experiments::nameOf(Experiments::of(table.table)) +
           (title.isEmpty() ? "" : ": " + title);
}

bool hasBrackets(const Report::Table& table) {
    return std::ranges::any_of(table.rows | std::views::drop(1), [](const QStringList& row) {
        return row.mid(1).join(u'\t').contains(u'[');
    });
}

} // namespace

void LabReport::addData() {
    const std::vector<BookTable>& tables = results_.book->tables;
    constexpr int mostCharted = 2;
    std::map<SetKey, int> unprinted;
    for (auto table = tables.begin(); table != tables.end();) {
        if (isTooLongToPrint(table->table) || table->table.written.sheet.width() == 0 ||
            printed(*table).holdsWords.isEmpty()) {
            if (++unprinted[table->set] <= mostCharted) {
                addCharts({.set = table->set, .trial = {table->key}},
                          {table->table.isOfFilm() && !table->table.media->picture.isEmpty()
                               ? "strobe"
                               : "data"});
            }
            ++table;
            continue;
        }
        // Files with the same headings make one table.
        const Report::Table first = printed(*table);
        const auto end = std::find_if(table + 1, tables.end(), [&](const BookTable& it) {
            return it.set != table->set || isTooLongToPrint(it.table) ||
                   printed(it).rows[0] != first.rows[0];
        });
        Report::Table all;
        std::for_each(table, end, [&](const BookTable& it) {
            const QString name = toQString(it.table.reading.name);
            // What was typed or pasted has no file's name.
            appendWithSource(all, printed(it),
                             name.contains(u'.') ? name : QString::number(&it - &*table + 1));
        });
        const bool alone = end == table + 1;
        const QString caption =
            (results_.sets.size() > 1 ? bouncelab::nameOf(*results_.book->find(table->set)) + ": "
                                      : QString()) +
            (alone ? captionOf(*table) : Experiments::nameOf(Experiments::of(table->table))) +
            (hasBrackets(all) ? ". " + tr("Numbers in brackets were left out.") : QString());
        Report::Table shown = alone ? first : all;
        const auto rows = static_cast<std::size_t>(shown.rows.size() - 1);
        shown.rows = shown.rows.mid(0, mostRows + 1);
        addTable(shown, caption, rows);
        table = end;
    }
    if (!unprinted.empty()) {
        report_.add(
            Report::Text::Style::Note,
            tr("Tracks and long tables are not printed. The lab's file holds every number."));
    }
}

} // namespace bouncelab
