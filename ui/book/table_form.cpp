#include "ui/book/table_form.h"

#include "core/book/media_edits.h"
#include "core/book/table_edits.h"
#include "core/tables/unit_table.h"
#include "core/words/messages.h"
#include "ui/book/book_step.h"
#include "ui/book/experiment_questions.h"
#include "ui/book/text_question.h"
#include "ui/words/parameter_text.h"

namespace bouncelab {
namespace {

template <class Enum>
QString numberKeyOf(Enum value) {
    return QString::number(static_cast<int>(value));
}

std::function<Form::Choices()> numbered(const QStringList& entries) {
    return [entries] {
        Form::Choices choices;
        for (const QString& entry : entries) {
            choices.emplace_back(entry, QString::number(choices.size()));
        }
        return choices;
    };
}

/// The key of a unit's entry, which is its size.
QString unitKeyOf(const char* symbol) {
    return QString::number(Unit::named(symbol).value_or(Unit{}).size);
}

Form::Choices timeUnitChoices() {
    return {{TableForm::tr("Not known"), ""},
            {"s", unitKeyOf("s")},
            {"ms", unitKeyOf("ms")},
            {TableForm::tr("Frames"), "other"}};
}

Form::Choices lengthUnitChoices() {
    return {{TableForm::tr("Not known"), ""},
            {"m", unitKeyOf("m")},
            {"cm", unitKeyOf("cm")},
            {"mm", unitKeyOf("mm")},
            {TableForm::tr("Inches"), unitKeyOf("in")},
            {TableForm::tr("Feet"), unitKeyOf("ft")},
            {TableForm::tr("Pixels"), "other"}};
}

QString keyAmong(const Form::Choices& choices, std::optional<double> size) {
    const QString key = size ? QString::number(*size) : QString("");
    return std::ranges::count(choices, key, &Form::Choices::value_type::second) > 0 ? key : "other";
}

} // namespace

TableForm::TableForm(Workbench& workbench) : Form(workbench, Help::InTips), workbench_(workbench) {
    addHeading(tr("This table"));
    addKind();
    addUnits();
    addFilm();
    showOnlyIf([this] {
        return table().layout.columnsOf(Part::Value).empty() != table().reading.holdsOnlyTimes();
    });
    addButton(
        {"give-drop", tr("Give the Drop Height…"),
         tr("For a table that does not give it. With impact times or flight times, it gives g.")},
        [this] {
            askForText(this, tr("Drop Height"), {{tr("Drop height"), {}, "150 cm"}},
                       [this](const QStringList& answers) {
                           return editTable(workbench_, tr("Give the Drop Height"),
                                            [&](BookTable& it) { giveDropHeight(it, answers[0]); });
                       });
        });
    showOnlyIf([this] {
        const Snapshot& now = workbench_.now();
        return std::ranges::any_of(now.book->tables, [&](const BookTable& it) {
            const Measurement& own = table().reading;
            const Measurement& other = it.table.reading;
            const auto sharedOf = [](const Measurement& of) {
                return std::tie(of.secondsPerUnit, of.metresPerUnit, of.gravity, of.fitsDrag);
            };
            return it.set == now.bookmark.setIn(*now.book).key && other.kind == own.kind &&
                   sharedOf(other) != sharedOf(own);
        });
    });
    addButton({"share-units", tr("Use These for All Tables"),
               tr("Gives these units to the data set's other tables.")},
              [this] {
                  workbench_.editBook(
                      {tr("Use for All Tables"), [](LabBook& book, const Bookmark& bookmark) {
                           shareUnits(book, bookmark.tableIn(book)->key);
                       }});
              });
    showOnlyIf({});
    addSwitch({"data-more", tr("More"), tr("The floor, the time range and gravity.")},
              Link<bool>{[this] { return showsMore_; },
                         [this](const QString& /*label*/, bool on) {
                             showsMore_ = on;
                             return std::nullopt;
                         }});
    addCorrections();
    addGravity();
}

const ReadTable& TableForm::table() const {
    static const ReadTable none;
    const BookTable* own = workbench_.now().bookmark.tableIn(*workbench_.now().book);
    return own != nullptr ? own->table : none;
}

const TrialFit* TableForm::fitted() const {
    const Snapshot& now = workbench_.now();
    const TrialResult* trial = now.results ? now.results->trialAt(now.bookmark) : nullptr;
    return trial != nullptr && !trial->fit().problem ? &trial->fit() : nullptr;
}

template <class Value>
Form::Link<Value> TableForm::tableLink(const std::function<Value(const ReadTable&)>& read,
                                       const std::function<void(BookTable&, Value)>& change) {
    return bookLink<Value>([this, read](const LabBook& /*book*/,
                                        const Bookmark& /*bookmark*/) { return read(table()); },
                           [change](LabBook& book, const Bookmark& bookmark, const Value& value) {
                               if (const BookTable* own = bookmark.tableIn(book)) {
                                   change(*book.find(own->key), value);
                               }
                           });
}

void TableForm::addFilm() {
    showOnlyIf([this] { return table().isOfFilm(); });
    addNumber({"filmed-rate", tr("Frames a second"),
               tr("Frames in a second of real time. Slow motion is often 120 or 240.")},
              "", 30,
              tableLink<double>(
                  [](const ReadTable& it) {
                      return it.isOfFilm() ? std::round(100 * filmedRateOf(it)) / 100
                                           : std::nan("");
                  },
                  setFilmedRate));
}

void TableForm::addKind() {
    showOnlyIf([this] { return !table().media; });
    QStringList experiments;
    for (std::size_t place = 0; place < experimentCount; ++place) {
        experiments << Experiments::nameOf(static_cast<Experiment>(place));
    }
    addChoice({"data-kind", tr("Experiment"), tr("What the numbers are."), {}, true},
              numbered(experiments),
              Link<QString>{[this] {
                                return table().layout.parts.empty()
                                           ? QString()
                                           : numberKeyOf(Experiments::of(table()));
                            },
                            [this](const QString& /*label*/, const QString& key) {
                                readAsExperiment(this, workbench_,
                                                 static_cast<Experiment>(key.toInt()));
                                return std::nullopt;
                            }});
    showOnlyIf([this] { return Experiments::of(table()) == Experiment::Timed; });
    const auto addImpact = [this](const Row& row, std::size_t TimedSpan::* end) {
        addNumber(
            row, "", 1,
            tableLink<double>(
                [end](const ReadTable& it) { return static_cast<double>(it.reading.timed.*end); },
                [end](BookTable& it, double impact) {
                    it.table.reading.timed.*end =
                        static_cast<std::size_t>(std::clamp(std::round(impact), 0.0, 1e6));
                }));
    };
    addImpact({"timed-from", tr("From impact"), tr("When the clock started. 0 is the release.")},
              &TimedSpan::from);
    addImpact(
        {"timed-to", tr("To impact"), tr("When the clock stopped. 0 is when the ball lay still.")},
        &TimedSpan::to);
    showOnlyIf([this] {
        return !table().media && table().reading.kind != DataKind::Track &&
               table().layout.trials != TableLayout::Trials::InCells;
    });
    addChoice(
        {"data-trials", tr("A trial is"), tr("Where the numbers of one drop stand.")},
        [this] {
            const QStringList lines{tr("A column"), tr("A row")};
            return Choices{{lines[table().isSideways() ? 1 : 0], "0"},
                           {lines[table().isSideways() ? 0 : 1], "1"}};
        },
        tableLink<QString>([](const ReadTable& it) { return numberKeyOf(it.layout.trials); },
                           [](BookTable& it, const QString& key) {
                               setTrials(it, static_cast<TableLayout::Trials>(key.toInt()));
                           }));
}

/// Each key is a unit's size; "other" is any that has no entry, and the empty key is none.
void TableForm::addUnit(const Row& row, Setting unit, const Choices& choices, double other) {
    addChoice(
        row, [choices] { return choices; },
        tableLink<QString>(
            [unit, choices](const ReadTable& it) { return keyAmong(choices, it.reading.*unit); },
            [unit, other](BookTable& it, const QString& key) {
                it.table.reading.*unit =
                    key.isEmpty() ? std::nullopt
                                  : std::optional(key == u"other" ? other : key.toDouble());
            }));
}

void TableForm::addUnits() {
    const auto isOther = [this](Setting unit, const Choices& usual) {
        return showsMore_ || keyAmong(usual, table().reading.*unit) == u"other";
    };
    const auto hasTime = [this] {
        return !table().isOfFilm() && !table().layout.parts.empty() && table().reading.holdsTimes();
    };
    showOnlyIf(hasTime);
    addUnit({"time-unit", tr("Time is in"), tr("With no time column, each row is one frame.")},
            &Measurement::secondsPerUnit, timeUnitChoices(), 1.0 / 30);
    showOnlyIf([=, this] {
        return hasTime() && (!table().reading.secondsPerUnit ||
                             isOther(&Measurement::secondsPerUnit, timeUnitChoices()));
    });
    addNumber(
        {"frame-rate", tr("Frames a second"),
         tr("Units of time in a second. For slow motion in seconds, type how many times "
            "slower it is.")},
        "", 1,
        tableLink<double>(
            [](const ReadTable& it) {
                return 1 / it.reading.secondsPerUnit.value_or(std::nan(""));
            },
            [](BookTable& it, double count) { it.table.reading.secondsPerUnit = 1 / count; }));
    showOnlyIf([this] {
        return !table().media && !table().layout.parts.empty() && !table().reading.holdsOnlyTimes();
    });
    addUnit({"length-unit", tr("Length is in"),
             tr("A ratio of heights needs no scale; g and speeds do.")},
            &Measurement::metresPerUnit, lengthUnitChoices(), 1.0 / 500);
    showOnlyIf([=, this] {
        return !table().reading.holdsOnlyTimes() &&
               isOther(&Measurement::metresPerUnit, lengthUnitChoices());
    });
    addNumber(
        {"pixel-scale", tr("A pixel or unit is"),
         tr("The length of a pixel, or of another unit, at the ball.")},
        "mm", 0,
        tableLink<double>(
            [](const ReadTable& it) {
                return 1000 * it.reading.metresPerUnit.value_or(std::nan(""));
            },
            [](BookTable& it, double length) { it.table.reading.metresPerUnit = length / 1000; }));
}

void TableForm::addCorrections() {
    const auto addSetting = [this](const Row& row, const std::function<QString()>& unit,
                                   Setting member, double (*inferred)(const TrialFit&)) {
        addNumberIn(
            row, unit, 0,
            tableLink<double>(
                [this, member, inferred](const ReadTable& it) {
                    return (it.reading.*member)
                        .value_or(fitted() != nullptr ? inferred(*fitted()) : std::nan(""));
                },
                [member](BookTable& it, double value) { it.table.reading.*member = value; }));
    };
    showOnlyIf([this] {
        return showsMore_ && (table().reading.kind == DataKind::Track ||
                              table().reading.kind == DataKind::Heights);
    });
    addSetting(
        {"data-floor", tr("Floor at"), tr("The reading while the ball lies on the floor.")},
        [this] { return Unit::symbolOf(Unit::Kind::Length, table().reading.metresPerUnit); },
        &Measurement::floor, [](const TrialFit& it) { return it.floor; });
    showOnlyIf([this] { return showsMore_ && table().reading.kind == DataKind::Track; });
    addChoice({"data-up", tr("Up is"), tr("In a video's pixels, y counts downward.")},
              numbered({tr("As it looks"), tr("Larger y"), tr("Smaller y")}),
              tableLink<QString>([](const ReadTable& it) { return numberKeyOf(it.reading.upward); },
                                 [](BookTable& it, const QString& key) {
                                     it.table.reading.upward = static_cast<Upward>(key.toInt());
                                 }));
    const auto seconds = [] { return QStringLiteral("s"); };
    addSetting({"data-from", tr("From"), tr("Earlier points are left out.")}, seconds,
               &Measurement::from, [](const TrialFit& it) { return it.data.points.front().t; });
    addSetting({"data-to", tr("To"), tr("Later points are left out.")}, seconds, &Measurement::to,
               [](const TrialFit& it) { return it.data.points.back().t; });
    addSwitch({"data-drag", tr("Fit air drag"),
               tr("Needs a true scale. The drag of the named ball is usually surer.")},
              tableLink<bool>([](const ReadTable& it) { return it.reading.fitsDrag; },
                              [](BookTable& it, bool on) { it.table.reading.fitsDrag = on; }));
}

void TableForm::addGravity() {
    showOnlyIf([this] { return showsMore_; });
    const ParameterText text = ParameterText::of("gravity");
    addNumber(
        {"data-gravity", text.label, tr("Where the ball was dropped.")}, "m/s²", text.step,
        tableLink<double>([](const ReadTable& it) { return it.reading.gravity; },
                          [](BookTable& it, double value) { it.table.reading.gravity = value; }));
    addButton({"infer-again", tr("Start Over"),
               tr("Forgets the floor, the time range and the points left out.")},
              [this] { editTable(workbench_, tr("Start Over"), readAgain); });
}

} // namespace bouncelab
