#include "core/book/lab_book.h"

#include "core/book/table_size.h"
#include "core/scene/limits.h"
#include "core/words/errors.h"
#include "core/words/messages.h"

namespace bouncelab {
namespace {

class BookCheck {
    Q_DECLARE_TR_FUNCTIONS(BookCheck)

public:
    explicit BookCheck(const LabBook& book) : book_(book) {}

    /// Throws InputError.
    void run() const {
        require(!book_.sets.empty() && book_.sets.size() <= limits::dataSets,
                tr("a lab holds from 1 to %1 data sets").arg(limits::dataSets));
        require(book_.tables.size() <= limits::bookTables,
                tr("a lab holds at most %1 tables").arg(limits::bookTables));
        for (const DataSet& set : book_.sets) {
            require(book_.find(set.key) == &set, tr("two data sets have the same key"));
            check(set);
        }
        BookSize size;
        for (const BookTable& table : book_.tables) {
            check(table);
            size.add(table);
        }
        require(Prediction::heights.contains(book_.prediction.height),
                tr("the height must be from 0.1 mm to 1,000 m"));
        require(book_.prediction.bounce >= 1 && book_.prediction.bounce <= limits::fittedFlights,
                tr("the bounce must be from 1 to %1").arg(limits::fittedFlights));
        const ReportPlan& plan = book_.report;
        for (const std::string* text : {&plan.title, &plan.names, &plan.date}) {
            checkLength(*text, limits::textBytes);
        }
        for (const std::string* text : {&plan.aim, &plan.method, &plan.conclusion}) {
            checkLength(*text, limits::reportTextBytes);
        }
        checkGraphs();
    }

private:
    static void require(bool holds, const QString& cause) {
        if (!holds) {
            throw InputError(cause);
        }
    }

    static void checkLength(const std::string& text, std::size_t most) {
        if (text.size() > most) {
            throw InputError(tr("\"%1…\" is longer than the limit of %2 bytes")
                                 .arg(toQString(text).left(20))
                                 .arg(most));
        }
    }

    void checkGraphs() const {
        const ReportPlan& plan = book_.report;
        require(std::max(book_.graphs.size(), book_.columns.size()) <= limits::graphs &&
                    plan.exhibits.size() <= 4 * limits::graphs,
                tr("a lab holds at most %1 graphs, and as many columns of formulas")
                    .arg(limits::graphs));
        for (const Graph& graph : book_.graphs) {
            require(std::ranges::count(book_.graphs, graph.key, &Graph::key) == 1,
                    tr("two graphs have the same key"));
            for (const std::string* text : {&graph.key, &graph.x, &graph.y}) {
                checkLength(*text, limits::nameBytes);
            }
            require(graph.from.value_or(-INFINITY) < graph.to.value_or(INFINITY) &&
                        graph.since.value_or(-INFINITY) < graph.until.value_or(INFINITY),
                    tr("a stretch must end after it begins"));
        }
        for (const FormulaColumn& column : book_.columns) {
            checkLength(column.heading, limits::nameBytes);
            checkLength(column.formula, limits::nameBytes);
        }
        for (const Exhibit& exhibit : plan.exhibits) {
            checkLength(exhibit.caption, limits::textBytes);
        }
        for (const auto& [setting, uncertainty] : book_.settingUncertainties) {
            require(uncertainty >= 0, tr("an uncertainty cannot be below zero"));
        }
    }

    void checkSet(SetKey key) const {
        if (book_.find(key) == nullptr) {
            throw InputError(tr("a table or a trial belongs to a data set that is not there"));
        }
    }

    static void check(const std::optional<SceneProblem>& problem) {
        if (problem) {
            throw InputError(toQString(problem->field) + ": " +
                             Messages::causeOf(*problem, QLocale()));
        }
    }

    static void check(Body ball) {
        ball.name = "ball";
        ball.position = {0, 2 * ball.radius};
        Scene scene;
        scene.bodies = {ball};
        check(findProblem(scene));
    }

    static void check(const DataSet& set) {
        checkLength(set.name, limits::nameBytes);
        constexpr Range uncertainties{0, 100};
        require(uncertainties.contains(set.instruments.height) &&
                    uncertainties.contains(set.instruments.time),
                tr("an uncertainty must be from 0 to 100 m or s"));
        if (set.ball) {
            check(set.ball->body);
        }
        require(!set.mass || measurementNumbers[0].range.contains(*set.mass),
                tr("a mass is out of range"));
    }

    void check(const BookTable& table) const {
        if (book_.find(table.key) != &table) {
            throw InputError(tr("two tables have the same key"));
        }
        checkSet(table.set);
        check(table.origin.value_or(DataSet()));
        const TimedSpan timed = table.table.reading.timed;
        require(timed.holdsAFlight() && std::max(timed.from, timed.to) <= limits::fittedFlights,
                tr("a time must end at a later impact, from 2 to %1, or at rest")
                    .arg(limits::fittedFlights));
        if (const Sheet& sheet = table.table.written.sheet;
            sheet.width() > limits::dataColumns ||
            sheet.width() * sheet.rows() > limits::dataCells) {
            throw InputError(tr("a table holds at most %1 columns and %2 cells")
                                 .arg(limits::dataColumns)
                                 .arg(limits::dataCells));
        }
        if (table.table.written.sheet.rows() > limits::dataRows) {
            throw InputError(tr("a table holds at most %1 rows").arg(limits::dataRows));
        }
        check(findProblem(table.table.reading));
        for (const auto& [anchor, notes] : table.trials) {
            checkSet(notes.set.value_or(table.set));
            checkLength(notes.name, limits::nameBytes);
            checkLength(notes.reason, limits::textBytes);
            for (const auto& [name, value] : notes.settings) {
                checkLength(name, limits::nameBytes);
                checkLength(value.index() == 1 ? std::get<1>(value) : "", limits::nameBytes);
            }
        }
    }

    const LabBook& book_;
};

} // namespace

const DataSet& Bookmark::setIn(const LabBook& book) const {
    const DataSet* found = book.find(set);
    return found != nullptr ? *found : book.sets[0];
}

const BookTable* Bookmark::tableIn(const LabBook& book) const {
    const SetKey key = setIn(book).key;
    const auto serves = [key](const BookTable& table) {
        return table.set == key ||
               std::ranges::any_of(table.trials, [key](auto& it) { return it.second.set == key; });
    };
    if (const BookTable* own = book.find(trial.table); own != nullptr && serves(*own)) {
        return own;
    }
    const auto first = std::ranges::find_if(book.tables, serves);
    return first != book.tables.end() ? &*first : nullptr;
}

void BookSize::add(const BookTable& table) {
    bytes_ += mostBytesOf(table);
    if (bytes_ > limits::bookBytes) {
        throw InputError(BookCheck::tr("a lab holds at most %1 MB of tables and pictures; put the "
                                       "rest in a second lab")
                             .arg(limits::bookBytes >> 20U));
    }
}

QString problemIn(const LabBook& book) {
    try {
        BookCheck(book).run();
        return {};
    } catch (const InputError& error) {
        return error.message();
    }
}

std::shared_ptr<const LabBook> withLinks(const std::shared_ptr<const LabBook>& book,
                                         const std::function<QString(const QString&)>& change) {
    LabBook changed = *book;
    for (BookTable& table : changed.tables) {
        if (std::optional<MediaLink>& media = table.table.media; media && !media->path.isEmpty()) {
            media->path = change(media->path);
        }
    }
    return changed == *book ? book : std::make_shared<const LabBook>(std::move(changed));
}

QStringList linksOf(const LabBook& book) {
    QStringList paths;
    for (const BookTable& table : book.tables) {
        if (table.table.media && !table.table.media->path.isEmpty()) {
            paths << table.table.media->path;
        }
    }
    return paths;
}

QString nameOf(const DataSet& set) {
    return set.name.empty() ? BookCheck::tr("Data set %1").arg(static_cast<unsigned>(set.key) + 1)
                            : toQString(set.name).simplified();
}

} // namespace bouncelab
