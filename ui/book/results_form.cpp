#include "ui/book/results_form.h"

#include "core/book/book_words.h"
#include "core/book/trial_settings.h"
#include "core/fitting/measured_motion.h"
#include "core/graphs/graphs.h"
#include "core/tables/written_number.h"
#include "core/words/messages.h"
#include "ui/book/graph_view.h"
#include "ui/common/words.h"
#include "ui/words/graph_sentences.h"

namespace bouncelab {

ResultsForm::ResultsForm(Workbench& workbench)
    : Form(workbench, Help::InTips), workbench_(workbench) {
    addQuestion();
    showOnlyIf([this] { return graph_.has_value(); });
    addHeading(tr("This graph"));
    addTrack();
    addGraph();
    addRareRows();
    showOnlyIf({});
    addInstruments();
}

void ResultsForm::follow() {
    const Snapshot& now = workbench_.now();
    graph_ = now.results ? Graphs::frontAt(*now.results, now.bookmark) : std::nullopt;
    refresh();
}

std::vector<const TrialResult*>
ResultsForm::trials(const std::function<bool(const TrialResult&)>& holds) const {
    std::vector<const TrialResult*> found;
    const Snapshot& now = workbench_.now();
    for (const TrialResult& trial : now.results ? std::span(now.results->setAt(now.bookmark).trials)
                                                : std::span<const TrialResult>()) {
        found.insert(found.end(), holds(trial) ? 1 : 0, &trial);
    }
    return found;
}

template <class Value>
Form::Link<Value> ResultsForm::graphLink(Value Graph::* member) {
    return {[this, member] { return graph_.value().*member; },
            [this, member](const QString& label, Value value) {
                return editGraph(workbench_, label, [&](Graph& it) { it.*member = value; });
            }};
}

void ResultsForm::addGraphNumber(const Row& row, std::optional<double> Graph::* member,
                                 bool isTime) {
    const auto unit = [this, isTime] {
        const Showing* showing = workbench_.now().showing.get();
        return isTime ? QStringLiteral("s")
               : showing != nullptr && showing->graph
                   ? showing->graph->x.unit.value_or(UnitPowers()).text()
                   : QString();
    };
    addText(row,
            Link<std::string>{
                [=, this] {
                    const std::optional<double> number = graph_.value().*member;
                    return number ? (shortText(*number, 10) + u' ' + unit()).trimmed().toStdString()
                                  : "";
                },
                [=, this](const QString& label, const std::string& text) {
                    return editGraph(workbench_, label, [&](Graph& it) {
                        it.*member =
                            text.empty()
                                ? std::nullopt
                                : std::optional(WrittenNumber::valueOf(toQString(text), unit()));
                    });
                }});
}

void ResultsForm::addTrack() {
    const auto tracks = [this] {
        return trials([](const TrialResult& it) { return MeasuredMotion::isIn(it.fit()); });
    };
    const auto keyOf = [](const TrialKey& trial) { return toQString(Graphs::keyFor({}, trial)); };
    showOnlyIf([this, tracks] { return graph_ && graph_->trial && tracks().size() > 1; });
    addChoice(
        {"graph-trial", tr("Trial"), tr("Each trial has graphs of its own frames.")},
        [=] {
            Choices choices;
            for (const TrialResult* trial : tracks()) {
                choices.emplace_back(trial->name, keyOf(trial->key));
            }
            return choices;
        },
        Link<QString>{[=, this] { return keyOf(graph_.value().trial.value()); },
                      [this](const QString& /*label*/, const QString& key) {
                          workbench_.moveBookmark([&](Bookmark& it) {
                              it.trial = Graphs::trialOf(key.toStdString()).value();
                          });
                          return std::nullopt;
                      }});
}

void ResultsForm::addGraph() {
    showOnlyIf([this] { return graph_.has_value(); });
    const Link<ErrorBars> bars = graphLink(&Graph::bars);
    addChoice(
        {"error-bars", tr("Error bars"), tr("The last three need several trials with the same x.")},
        [] {
            Choices choices;
            for (const ErrorBars kind : idsUpTo<ErrorBars>(errorBarKeys.size())) {
                choices.emplace_back(GraphSentences::nameOf(kind), QString::number(choices.size()));
            }
            return choices;
        },
        Link<QString>{[bars] { return QString::number(static_cast<int>(bars.read())); },
                      [bars](const QString& label, const QString& key) {
                          return bars.write(label, static_cast<ErrorBars>(key.toInt()));
                      }});
    const QString stretch = tr("The stretch of x that the curve, the mean and the area are of. You "
                               "can also drag over the graph.");
    addGraphNumber({"graph-from", tr("From"), stretch}, &Graph::from);
    addGraphNumber({"graph-to", tr("To"), stretch}, &Graph::to);
    showOnlyIf([this] { return graph_ && graph_->curve; });
    addGraphNumber({"read-at", tr("Read off at"), tr("An x at which you want the curve's value.")},
                   &Graph::readAt);
    addSwitch({"residuals", tr("Residuals"), tr("How far each point lies from the curve.")},
              graphLink(&Graph::residuals));
    showOnlyIf(
        [this] { return graph_ && graph_->curve && graph_->curve <= CurveKind::Proportional; });
    addSwitch({"extreme-lines", tr("Steepest, flattest"),
               tr("The two lines that only just pass through all the error bars.")},
              graphLink(&Graph::extremeLines));
    showOnlyIf([this] { return graph_ && graph_->of == GraphTable::Frames; });
    addSwitch({"graph-twin", tr("Simulated ball"),
               tr("Draws the simulation with this ball's e over the points.")},
              graphLink(&Graph::twin));
}

void ResultsForm::addRareRows() {
    showOnlyIf([this] { return graph_.has_value(); });
    addSwitch({"log-x", tr("Logarithmic x"), tr("Each step along the axis multiplies.")},
              graphLink(&Graph::logX));
    addSwitch({"log-y", tr("Logarithmic y"), tr("Each step along the axis multiplies.")},
              graphLink(&Graph::logY));
    showOnlyIf([this] {
        return graph_ && graph_->of == GraphTable::Bounces &&
               trials(&TrialResult::counts).size() > 1;
    });
    addSwitch(
        {"by-trial", tr("Trial by trial"), tr("Gives each trial a colour and a curve of its own.")},
        graphLink(&Graph::byTrial));
    showOnlyIf([this] { return graph_ && graph_->of == GraphTable::Frames; });
    addGraphNumber({"graph-since", tr("Show from"), tr("Earlier frames are not drawn.")},
                   &Graph::since, true);
    addGraphNumber({"graph-until", tr("Show until"), tr("Later frames are not drawn.")},
                   &Graph::until, true);
    for (const bool own : {true, false}) {
        showOnlyIf([this, own] {
            return graph_ && Graphs::isOwn(*graph_) == own &&
                   std::ranges::count(workbench_.now().book->graphs, graph_->key, &Graph::key) > 0;
        });
        const QString label = own ? tr("Remove This Graph") : tr("Put Back as It Was");
        addButton({own ? "remove-graph" : "reset-graph", label, {}}, [this, label] {
            workbench_.editBook(
                {label, [key = graph_.value().key](LabBook& book, Bookmark& /*bookmark*/) {
                     Graphs::forget(book, key);
                 }});
        });
    }
}

void ResultsForm::addQuestion() {
    const auto results = [this] { return workbench_.now().results; };
    showOnlyIf([results] { return results() && !results()->settings.empty(); });
    addHeading(tr("I varied"));
    addChoice(
        {"varied",
         tr("I varied"),
         tr("Trials with the same value of this setting make a group."),
         {},
         true},
        [results] {
            Choices choices{{tr("Nothing"), ""}};
            for (const std::string& setting : results()->settings) {
                choices.emplace_back(toQString(setting), toQString(setting));
            }
            return choices;
        },
        bookLink<QString>(
            [this, results](const LabBook& book, const Bookmark& /*bookmark*/) {
                const std::string known = results()->varied;
                return toQString(workbench_.now().fitting ? book.varied.value_or(known) : known);
            },
            [](LabBook& book, Bookmark& /*bookmark*/, const QString& key) {
                book.varied = key.toStdString();
            }));
    showOnlyIf([this, results] {
        return !trials([&](const TrialResult& it) {
                    const auto own = it.settings.find(results()->varied);
                    return own != it.settings.end() && own->second.index() == 0 &&
                           !TrialSettings::isDropHeight(own->first);
                }).empty();
    });
    addNumberIn(
        {"setting-uncertainty", tr("Each value ±"),
         tr("By how much one value of that setting may be off.")},
        [results] { return BookWords::unitOf(results()->varied); }, 0,
        bookLink<double>(
            [results](const LabBook& book, const Bookmark& /*bookmark*/) {
                const auto own = book.settingUncertainties.find(results()->varied);
                return own != book.settingUncertainties.end() ? own->second : 0;
            },
            [results](LabBook& book, Bookmark& /*bookmark*/, double value) {
                book.settingUncertainties[results()->varied] = value;
            }));
}

void ResultsForm::addInstruments() {
    addHeading(tr("This data set's instruments"));
    const auto addInstrument = [this](const Row& row, std::string_view unit, double size,
                                      double Instruments::* member) {
        addNumber(row, unit, 0.1,
                  bookLink<double>(
                      [=](const LabBook& book, const Bookmark& bookmark) {
                          return bookmark.setIn(book).instruments.*member / size;
                      },
                      [=](LabBook& book, const Bookmark& bookmark, double value) {
                          book.find(bookmark.setIn(book).key)->instruments.*member = size * value;
                      }));
    };
    showOnlyIf([this] {
        return !trials([](const TrialResult& it) {
                    return !it.data().holdsOnlyTimes() && it.data().kind != DataKind::Speeds;
                }).empty();
    });
    addInstrument({"height-uncertainty", tr("Each height ±"),
                   tr("By how much one reading of a height may be off.")},
                  "cm", 0.01, &Instruments::height);
    showOnlyIf([this] {
        return !trials([](const TrialResult& it) { return it.data().holdsTimes(); }).empty();
    });
    addInstrument({"time-uncertainty", tr("Each time ±"),
                   tr("By how much one reading of a time may be off.")},
                  "s", 1, &Instruments::time);
    showOnlyIf([this] {
        return workbench_.now().bookmark.setIn(*workbench_.now().book).instruments.time > 0;
    });
    addSwitch({"random-time", tr("That is random"),
               tr("As with a hand on a stopwatch. More trials then average it out.")},
              bookLink<bool>(
                  [](const LabBook& book, const Bookmark& bookmark) {
                      return bookmark.setIn(book).instruments.timeIsRandom;
                  },
                  [](LabBook& book, const Bookmark& bookmark, bool on) {
                      book.find(bookmark.setIn(book).key)->instruments.timeIsRandom = on;
                  }));
}

} // namespace bouncelab
