#include "ui/measure/book_charts.h"

#include "core/graphs/graphs.h"
#include "core/words/messages.h"
#include "ui/common/words.h"
#include "ui/measure/graph_plots.h"
#include "ui/measure/trial_plots.h"
#include "ui/words/graph_sentences.h"
#include "ui/words/result_sentences.h"

namespace bouncelab {
namespace {

class BookPlotter final : public Plotter {
public:
    BookPlotter(std::shared_ptr<const BookResults> results, Bookmark bookmark, BookChart chart)
        : results_(std::move(results)), bookmark_(std::move(bookmark)), chart_(std::move(chart)) {}

    [[nodiscard]] Plot plotOver(const PlotSource& source, Range /*span*/) const override {
        return chart_.plot({*results_, bookmark_, source.inks});
    }
    [[nodiscard]] Legend legendAt(const PlotSource& /*source*/, double /*time*/,
                                  const Plot& plot) const override {
        return legendOf(plot);
    }
    [[nodiscard]] bool isAgainstTime() const override { return false; }
    [[nodiscard]] std::optional<QString> caption(const Scene& /*scene*/,
                                                 const QString& /*conditions*/) const override {
        return chart_.caption({*results_, bookmark_});
    }

private:
    std::shared_ptr<const BookResults> results_;
    Bookmark bookmark_;
    BookChart chart_;
};

QString withWarnings(const QString& caption, const BookSource& source) {
    return (QStringList{caption} + GraphSentences::warningsOn(source.results))
        .join(u'\n')
        .trimmed();
}

QString captionOfResult(const BookSource& source) {
    const SetResult& set = source.set;
    return withWarnings(set.hasE()
                            ? ResultSentences::headline(source.results, set, set.followedGroup())
                            : nameOf(set.set),
                        source);
}

QString captionOfTable(const BookSource& source) {
    const TrialResult* trial = source.trial;
    const bool one = trial != nullptr && trial->counts() &&
                     source.table->table.layout.trials != TableLayout::Trials::InCells;
    return withWarnings(
        toQString(source.table->table.reading.name).simplified().left(80) +
            (one ? "; " + ResultSentences::onE(trial->fit().best, trial->fit().result().isTrue)
                 : ""),
        source);
}

/// The table in hand if it has a strobe photograph, or else the book's first that has one.
const ReadTable* photographedFilm(const BookSource& source) {
    const auto hasOne = [](const ReadTable& it) {
        return it.isOfFilm() && !it.media->picture.isEmpty();
    };
    if (source.table != nullptr && source.table->table.isOfFilm()) {
        return hasOne(source.table->table) ? &source.table->table : nullptr;
    }
    const auto& tables = source.results.book->tables;
    const auto found = std::ranges::find_if(tables, hasOne, &BookTable::table);
    return found != tables.end() ? &found->table : nullptr;
}

bool hasSimulation(const BookSource& source) {
    return source.set.analysis && source.set.analysis->simulation;
}

} // namespace

BookSource::BookSource(const BookResults& all, const Bookmark& bookmark, const Inks& colours)
    : results(all), set(all.setAt(bookmark)), trial(all.trialAt(bookmark)), inks(colours) {
    if (const BookTable* own = bookmark.tableIn(*all.book)) {
        table = all.tables[static_cast<std::size_t>(own - all.book->tables.data())].get();
    }
}

std::vector<BookChart> BookCharts::of(const BookSource& source,
                                      std::initializer_list<std::string_view> keys) {
    using Source = const BookSource&;
    std::vector<BookChart> charts{
        {"data", tr("Data"), tr("Measured data"), [](Source it) { return it.table != nullptr; },
         TrialPlots::data, captionOfTable},
        {"strobe", tr("Strobe"), tr("Strobe photograph"),
         [](Source it) { return photographedFilm(it) != nullptr; },
         [](Source it) {
             return Plot{.x = {},
                         .y = {},
                         .series = {},
                         .photograph =
                             QImage::fromData(photographedFilm(it)->media->picture, "JPEG")};
         },
         [](Source it) {
             const ReadTable& film = *photographedFilm(it);
             return tr("The ball in %1, every %2 s.")
                 .arg(toQString(film.reading.name).simplified().left(80),
                      shortText(film.media->step * film.reading.secondsPerUnit.value_or(1), 3));
         }},
        {"ball", tr("Simulated ball"), tr("The simulated ball and the measurements"),
         [](Source it) { return hasSimulation(it) && it.set.hasE(); }, TrialPlots::ball,
         captionOfResult},
        {"fit", tr("Fit to one trial"), tr("One trial and its fitted flights"), hasSimulation,
         TrialPlots::fit, captionOfResult},
        {"residuals", tr("Residuals"), tr("Residuals of the fit"),
         [](Source it) {
             return hasSimulation(it) && it.set.analysis->measurement.kind != DataKind::Stop;
         },
         TrialPlots::residuals, captionOfResult},
    };
    std::erase_if(charts, [&](const BookChart& it) {
        return (keys.size() > 0 && std::ranges::count(keys, it.key) == 0) || !it.hasContent(source);
    });
    return charts;
}

std::vector<NamedPlotter> BookCharts::plottersFor(const std::shared_ptr<const BookResults>& results,
                                                  const Bookmark& bookmark) {
    std::vector<NamedPlotter> plotters;
    for (const Graph& graph : results ? Graphs::at(*results, bookmark) : std::vector<Graph>()) {
        std::ranges::move(GraphPlots::plottersFor(results, graph), std::back_inserter(plotters));
    }
    for (const BookChart& chart : results ? of({*results, bookmark}) : std::vector<BookChart>()) {
        plotters.push_back(
            {chart.key, chart.title, std::make_shared<BookPlotter>(results, bookmark, chart)});
    }
    return plotters;
}

} // namespace bouncelab
