#include "core/book/cell_edits.h"
#include "core/files/built_in_data.h"
#include "core/files/output_file.h"
#include "core/files/scene_file.h"
#include "core/files/scene_writer.h"
#include "tests/bench/benchmarks.h"
#include "tests/support/books.h"
#include "tests/support/tracks.h"

#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace bouncelab::test {
namespace {

void writeSamples(benchmark::State& state) {
    const QTemporaryDir folder;
    const Recording run = recordingOf(builtInScene("four-balls"));
    std::size_t mostHeld = 0;
    while (state.KeepRunning()) {
        OutputFile file(folder.filePath("samples.csv"));
        writeCsv(run, {Table::Samples, 1e6 / 4 / run.end()}, [&](std::string_view text, double) {
            mostHeld = std::max(mostHeld, text.size());
            file.write(text);
            return true;
        });
        file.commit();
    }
    state.counters["bytes held"] = static_cast<double>(mostHeld);
}

void readTrack(benchmark::State& state, int rows, bool fits) {
    const QTemporaryDir folder;
    const double step = 4.0 / rows;
    const Recording run = recordingOf(sceneOf({ballAt(1, {0.5, 0})}, 4));
    QByteArray text = "t (s),x (m),y (m)\n";
    for (int row = 0; row < rows; ++row) {
        const Vec2 place = run.state(ballA, step * row).position;
        text += QByteArray::number(step * row, 'f', 6) + ',' + QByteArray::number(place.x, 'f', 6) +
                ',' + QByteArray::number(place.y, 'f', 6) + '\n';
    }
    writeWhole(folder.filePath("track.csv"), text);
    while (state.KeepRunning()) {
        LabBook book;
        addTable(book, {}, loadData(folder.filePath("track.csv")));
        auto results = fits ? resultsIn(book) : nullptr;
        benchmark::DoNotOptimize(results);
    }
}

/// Each is three seconds at 60 frames a second.
const QByteArray& labOf200Tracks() {
    static const QByteArray text = [] {
        QByteArrayList tracks;
        for (unsigned seed = 0; seed < 200; ++seed) {
            tracks << TrueDrop{0.8, 1.5, 0.2}.filmed(60, 3, 0.002, seed);
        }
        LabBook book = bookOf(tracks);
        book.sets[0].ball = RealBall{builtInPresets().ball("tennis")->body};
        return labText(
            {builtInScene("four-balls"), nullptr, std::make_shared<const LabBook>(book)});
    }();
    return text;
}

void openLab(benchmark::State& state) {
    const QByteArray& text = labOf200Tracks();
    while (state.KeepRunning()) {
        auto results = resultsOf({parseLab(text, "lab.json").book});
        benchmark::DoNotOptimize(results);
    }
}

/// In the trial that the simulation follows, so that it is fitted again too.
void leaveOutAPoint(benchmark::State& state) {
    auto results = resultsOf({parseLab(labOf200Tracks(), "lab.json").book});
    while (state.KeepRunning()) {
        LabBook book = *results->book;
        toggleLeftOut(book.tables[0], std::array{CellPlace{1, 60}});
        results = resultsOf({std::make_shared<const LabBook>(std::move(book)), {}, false, results});
    }
}

} // namespace

void addFileBenchmarks() {
    for (const auto& [name, run] : {std::pair("a lab of 200 tracks/opened and fitted", &openLab),
                                    {"a lab of 200 tracks/a point left out", &leaveOutAPoint}}) {
        benchmark::RegisterBenchmark(name, run)->Unit(benchmark::kMillisecond)->UseRealTime();
    }
    benchmark::RegisterBenchmark("a million rows out", writeSamples)
        ->Unit(benchmark::kMillisecond)
        ->UseRealTime();
    for (const auto& [name, rows, fits] : {std::tuple("a million rows in", 1'000'000, false),
                                           {"a million rows in and fitted", 1'000'000, true},
                                           {"a thousand rows in and fitted", 1'000, true}}) {
        benchmark::RegisterBenchmark(name, readTrack, rows, fits)
            ->Unit(benchmark::kMillisecond)
            ->UseRealTime();
    }
}

} // namespace bouncelab::test
