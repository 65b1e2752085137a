#include "core/tables/reading_words.h"

#include "core/tables/unit_table.h"
#include "core/words/fit_words.h"
#include "core/words/messages.h"

namespace bouncelab {
namespace {

QString numbersOf(const Places& columns) {
    QStringList numbers;
    for (const std::size_t column : columns) {
        numbers << QString::number(column + 1);
    }
    numbers.removeDuplicates();
    return numbers.join(u',');
}

} // namespace

QString ReadingWords::namesOf(const Block& block, const Places& columns, qsizetype most) {
    QStringList names;
    for (const std::size_t column : columns) {
        const QString heading = toQString(block.sheet[column].heading).simplified();
        names << (heading.isEmpty() || heading.startsWith(u'(') ? tr("column %1").arg(column + 1)
                                                                : tr("\"%1\"").arg(heading));
    }
    names.removeDuplicates();
    const bool gapless =
        !columns.empty() && std::ranges::max(columns) - std::ranges::min(columns) < columns.size();
    return names.size() > (gapless ? most : 3 * most)
               ? tr("%1 to %2").arg(names.front(), names.back())
               : names.join(", ");
}

QString ReadingWords::nameOf(TimedSpan span) {
    if (span.endsAtRest()) {
        return span.from == 0 ? tr("times to stop")
                              : tr("times from impact %1 to rest").arg(span.from);
    }
    return span.from == 0 ? tr("times from release to impact %1").arg(span.to)
                          : tr("times from impact %1 to impact %2").arg(span.from).arg(span.to);
}

QString ReadingWords::describe(const Block& block, const TableLayout& layout,
                               const Measurement& reading) {
    const auto named = [&](Part part) { return namesOf(block, layout.columnsOf(part), 2); };
    const QString values = named(Part::Value);
    const QString drops = named(Part::Drop);
    const bool inCells = layout.trials == TableLayout::Trials::InCells;
    QString words;
    switch (reading.kind) {
    case DataKind::Track:
        return named(Part::Time).isEmpty()
                   ? tr("a track of %1 with a row for each frame").arg(values)
                   : tr("a track of %1 against %2").arg(values, named(Part::Time));
    case DataKind::Speeds:
        return tr("speeds before a bounce in %1, and after it in %2").arg(drops, values);
    case DataKind::Times:
        words = tr("impact times in %1").arg(values);
        break;
    case DataKind::Intervals:
        words = tr("flight times in %1").arg(values);
        break;
    case DataKind::Stop:
        words = tr("%1 in %2").arg(nameOf(reading.timed), values);
        break;
    case DataKind::Heights:
        words = (inCells ? tr("rebounds in %1") : tr("heights of successive bounces in %1"))
                    .arg(values);
        break;
    }
    words = !drops.isEmpty() ? tr("%1, with the drop height in %2").arg(words, drops)
            : inCells        ? tr("%1, with the drop height in each heading").arg(words)
                             : words;
    return layout.trials == TableLayout::Trials::Across ? tr("%1, a trial in each row").arg(words)
                                                        : words;
}

QString ReadingWords::lineOn(const ReadTable& table, std::size_t trials, const QLocale& locale) {
    const Measurement& data = table.reading;
    QStringList parts{describe(table.written, table.layout, data)};
    if (data.holdsTimes() && data.secondsPerUnit) {
        const QString unit = Unit::symbolOf(Unit::Kind::Time, data.secondsPerUnit);
        parts << (!unit.isEmpty() ? tr("time in %1").arg(unit)
                                  : tr("%1 units of time in a second")
                                        .arg(locale.toString(1 / *data.secondsPerUnit, 'g', 5)));
    }
    if (trials > 1) {
        parts << tr("%n trial(s)", nullptr, static_cast<int>(trials));
    }
    QStringList sentences{tr("Read as %1.").arg(parts.join("; "))};
    constexpr qsizetype mostColumnsNamed = 6;
    if (const Places settings = table.layout.columnsOf(Part::Setting); !settings.empty()) {
        sentences << tr("Settings: %1.").arg(namesOf(table.written, settings, mostColumnsNamed));
    }
    Places unused;
    for (std::size_t column = 0; column < table.written.sheet.width(); ++column) {
        const bool filled = std::ranges::any_of(table.written.sheet[column].values,
                                                [](double it) { return !std::isnan(it); });
        unused.insert(unused.end(), filled && table.layout.partOf(column) == Part::Unused ? 1 : 0,
                      column);
    }
    if (!unused.empty()) {
        sentences
            << tr("Not needed for e: %1.").arg(namesOf(table.written, unused, mostColumnsNamed));
    }
    return sentences.join(u' ');
}

QString ReadingWords::candidate(const ReadTable& table, double e) {
    return tr("%1, which gives e = %2")
        .arg(describe(table.written, table.layout, table.reading), QLocale().toString(e, 'f', 2));
}

QString ReadingWords::optionsFor(const TableReading& reading) {
    const Measurement& data = reading.data;
    QStringList options{"--kind", toQString(dataKindKeys.at(static_cast<std::size_t>(data.kind)))};
    const std::optional<std::size_t> drop = reading.layout.dropFor(reading.values.at(0));
    const Places drops = drop ? Places{*drop} : Places();
    if (data.kind == DataKind::Stop) {
        const auto keyOf = [](std::size_t impact, const char* otherwise) {
            return impact > 0 ? QString::number(impact) : otherwise;
        };
        options << (data.timed != TimedSpan()
                        ? QStringList{"--timed", keyOf(data.timed.from, "release") + u':' +
                                                     keyOf(data.timed.to, "rest")}
                        : QStringList());
        options << (drops.empty() ? QStringList() : QStringList{"--height", numbersOf(drops)});
        return (options << "--time" << numbersOf(reading.values)).join(u' ');
    }
    if (reading.layout.trials == TableLayout::Trials::InCells) {
        options << "--trials cells";
    } else if (reading.hasTrialsInRows() || reading.turned) {
        options << "--trials rows";
    } else if (data.kind != DataKind::Track && (reading.values.size() > 1 || reading.contested)) {
        options << "--trials columns";
    }
    if (!reading.clocks.empty()) {
        options << "--time" << numbersOf(reading.clocks);
    }
    Places values = reading.hasTrialsInRows() ? drops : Places();
    values.insert(values.end(), reading.values.begin(), reading.values.end());
    return (options << (data.holdsOnlyTimes() ? "--time" : "--height") << numbersOf(values))
        .join(u' ');
}

QString ReadingWords::whyNot(const TableReading& reading) {
    if (reading.problem) {
        return reading.problem->kind == DataProblem::Kind::NoBounce
                   ? tr("it has no arcs that meet on one floor")
                   : FitWords::causeOf(*reading.problem);
    }
    if (reading.data.kind == DataKind::Heights && !reading.paired && reading.plausibility.doubt) {
        return tr("%1; if they are rebounds, give their drop height")
            .arg(FitWords::causeOf(*reading.plausibility.doubt));
    }
    return reading.plausibility.doubt ? FitWords::causeOf(*reading.plausibility.doubt)
                                      : tr("too little in it speaks for a ball");
}

QString ReadingWords::doubtAbout(const Choice& choice, const Block& block, const DataHints& hints) {
    if (hints.kind == DataKind::Stop && choice.others.empty()) {
        return tr("a time to stop needs the drop height, with its unit, in a column beside it");
    }
    if (!choice.others.empty()) {
        return choice.others[0].otherKind && choice.others[0].convincing
                   ? tr("does not say whether it holds heights or flight times")
               : choice.others[0].convincing || choice.others[0].byStructure
                   ? tr("can be read in more than one way")
                   : tr("may hold a bouncing ball, but too little in it says so");
    }
    const std::vector<ColumnProfile> columns = profilesOf(block, waysToSplit(block)[0]);
    const bool noPosition =
        std::ranges::any_of(columns, [](auto& it) { return it.filled > 0 && !it.isRelevant(); }) &&
        std::ranges::all_of(columns, [](auto& it) { return !it.isRelevant() || it.even; });
    const QString tried = tr("Each column was tried as a track, and each column and row as a list "
                             "of heights or times");
    if (!choice.nearest || choice.nearest->backing < Backing::Name) {
        if (block.sheet.rows() * block.sheet.width() < 3) {
            return FitWords::causeOf(
                DataProblem(DataProblem::Kind::TooFewPoints, block.sheet.rows()));
        }
        return (noPosition
                    ? tr("holds no position and no times of bounces, only other quantities. %1")
                    : tr("no bounce found. %1"))
            .arg(tried);
    }
    const TableReading& nearest = *choice.nearest;
    if (nearest.plausibility.doubt == Doubt::RowsAreTrials &&
        nearest.data.kind == DataKind::Heights) {
        return tr("seems to hold rebounds in %1, but gives no drop height for them")
            .arg(namesOf(*nearest.source, nearest.values, 2));
    }
    const bool unfitted = nearest.problem && nearest.problem->kind != DataProblem::Kind::NoBounce;
    return (unfitted ? tr("read as %1: %2. %3") : tr("no bounce found. As %1, %2. %3"))
        .arg(describe(*nearest.source, nearest.layout, nearest.data), whyNot(nearest), tried);
}

} // namespace bouncelab
