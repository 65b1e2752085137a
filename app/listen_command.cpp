// The command `listen`.

#include "app/analysis_commands.h"
#include "app/fit_options.h"
#include "app/table_output.h"
#include "core/book/book_edits.h"
#include "core/media/microphone.h"
#include "core/words/errors.h"

#include <QEventLoop>

#include <atomic>
#include <csignal>

namespace bouncelab {
namespace {

std::atomic<bool>& interrupted() {
    static std::atomic<bool> flag = false;
    return flag;
}

/// A script waits for each row.
void printAtOnce(std::initializer_list<Cell> cells) {
    std::string row;
    appendRow(row, cells, ',', '.');
    std::cout << row << std::flush;
}

void printResult(double trial, const TrialFit& fit) {
    printAtOnce({trial, fit.problem ? Cell() : fit.best.value,
                 fit.problem ? Cell() : fit.best.uncertainty});
}

Lab withDrop(LabBook& book, const ReadTable& drop, bool keepsEarlier) {
    book.tables.resize(keepsEarlier ? book.tables.size() : 0);
    addTable(book, book.sets[0].key, {drop, {}});
    if (const QString problem = problemIn(book); !problem.isEmpty()) {
        throw InputError(problem);
    }
    return {{},
            nullptr,
            std::make_shared<const LabBook>(book),
            {.open = true, .step = Bookmark::Step::Results}};
}

} // namespace

void AnalysisCommands::listen(const QStringList& words) {
    const Arguments arguments(
        words, {{"seconds", {}, "S"}, {"preset", {}, "KEY"}, {"scene", {}, "FILE"}}, 0);
    const double seconds = arguments.numberWithin("seconds", {1e-3, 1e7}, "s").value_or(INFINITY);
    const std::optional<QString> path = arguments.text("scene");
    LabBook book;
    if (const std::optional<Body> preset = FitOptions::presetIn(arguments)) {
        book.sets[0].ball = RealBall{*preset};
    }
    if (path) {
        // A file that cannot be written is refused before any trial is made.
        const OutputFile trial(*path);
    }
    QEventLoop loop;
    std::deque<ReadTable> heard;
    QString failure;
    Microphone microphone({[&](const std::vector<ReadTable>& drops) {
                               heard.insert(heard.end(), drops.begin(), drops.end());
                               loop.quit();
                           },
                           [&](const QString& cause) { failure = cause; }});
    interrupted() = false;
    for (const int signal : {SIGINT, SIGTERM}) {
        std::ignore = std::signal(signal, [](int /*signal*/) { interrupted() = true; });
    }
    remark({tr("Listening with “%1”. Press Ctrl+C to stop.").arg(microphone.name())});
    printAtOnce({"trial", "restitution", "uncertainty"});

    std::shared_ptr<const BookResults> results;
    QString advice;
    for (double trial = 1; microphone.isOpen();) {
        loop.exec();
        if (interrupted() || microphone.listener().time() >= seconds || !std::cout) {
            microphone.close();
        }
        for (; !heard.empty(); heard.pop_front()) {
            const Lab lab = withDrop(book, heard.front(), path.has_value());
            results = resultsOf({lab.book, lab.bookmark, false, results});
            printResult(trial++, results->sets[0].trials.back().fit());
            if (path) {
                saveWithTwin(lab, results->sets[0], *path);
            }
        }
        if (const QString next = microphone.listener().advice();
            std::exchange(advice, next) != next && !next.isEmpty()) {
            remark({next});
        }
    }
    if (!failure.isEmpty()) {
        throw Failure(failure);
    }
    if (!results) {
        remark({tr("No drop was heard. A drop needs at least five clear bounces.")});
    } else if (!book.sets[0].ball) {
        remark({tr("These are the textbook e. For the true one, name the ball with --preset.")});
    }
}

} // namespace bouncelab
