#include "ui/book/predict_step.h"

#include "core/book/book_words.h"
#include "ui/book/chart_view.h"
#include "ui/book/table_tabs.h"
#include "ui/words/result_sentences.h"

#include <QPushButton>

namespace bouncelab {
namespace {

class PredictionForm final : public Form {
public:
    explicit PredictionForm(Workbench& workbench) : Form(workbench, Help::InTips) {
        using Kind = Prediction::Kind;
        const auto kind = [&workbench] { return workbench.now().book->prediction.kind; };
        const auto height = bookLink<double>(
            [](const LabBook& book, const Bookmark& /*bookmark*/) {
                return 100 * book.prediction.height;
            },
            [](LabBook& book, Bookmark& /*bookmark*/, double value) {
                book.prediction.height = value / 100;
            });
        addHeading(PredictStep::tr("A prediction"));
        addChoice(
            {"prediction", PredictStep::tr("Find"),
             PredictStep::tr("It is worked out for every group.")},
            [] {
                return Choices{{PredictStep::tr("Nothing"), "0"},
                               {PredictStep::tr("The drop height"), "1"},
                               {PredictStep::tr("A rebound"), "2"},
                               {PredictStep::tr("The time to stop"), "3"}};
            },
            bookLink<QString>(
                [](const LabBook& book, const Bookmark& /*bookmark*/) {
                    return QString::number(static_cast<int>(book.prediction.kind));
                },
                [](LabBook& book, Bookmark& /*bookmark*/, const QString& key) {
                    book.prediction.kind = static_cast<Kind>(key.toInt());
                }));
        showOnlyIf(
            [kind] { return kind() == Kind::DropForBounce || kind() == Kind::BounceFromDrop; });
        addNumber(
            {"predicted-bounce", PredictStep::tr("For bounce"), PredictStep::tr("1 is the first.")},
            "", 1,
            bookLink<double>(
                [](const LabBook& book, const Bookmark& /*bookmark*/) {
                    return static_cast<double>(book.prediction.bounce);
                },
                [](LabBook& book, Bookmark& /*bookmark*/, double value) {
                    book.prediction.bounce =
                        value == std::round(value)
                            ? static_cast<std::size_t>(std::clamp(value, 0.0, 1e6))
                            : 0;
                }));
        showOnlyIf([kind] { return kind() == Kind::DropForBounce; });
        addNumber({"predicted-height", PredictStep::tr("To reach"),
                   PredictStep::tr("The height of that bounce.")},
                  "cm", 1, height);
        showOnlyIf([kind] { return kind() > Kind::DropForBounce; });
        addNumber({"predicted-drop", PredictStep::tr("Dropped from"),
                   PredictStep::tr("The height of the drop.")},
                  "cm", 1, height);
        showOnlyIf([this] { return set() != nullptr && set()->groups.size() > 1; });
        addHeading(PredictStep::tr("The simulated ball"));
        addGroup();
    }

private:
    [[nodiscard]] const SetResult* set() const {
        const Snapshot& now = workbench().now();
        return now.results ? &now.results->setAt(now.bookmark) : nullptr;
    }

    void addGroup() {
        addChoice(
            {"simulated-group", PredictStep::tr("Takes e from"),
             PredictStep::tr("The group whose ball is simulated.")},
            [this] {
                Choices choices;
                for (const GroupResult& group : set()->groups) {
                    choices.emplace_back(
                        BookWords::nameOf(*workbench().now().results, *set(), group),
                        QString::number(group.trials[0]));
                }
                return choices;
            },
            bookLink<QString>(
                [this](const LabBook& /*book*/, const Bookmark& /*bookmark*/) {
                    return QString::number(set()->followedGroup().trials[0]);
                },
                [this](LabBook& /*book*/, Bookmark& bookmark, const QString& key) {
                    bookmark.trial = set()->trials.at(key.toULongLong()).key;
                }));
    }
};

} // namespace

PredictStep::PredictStep(Workbench& workbench, const BookCommands& commands)
    : BookStep(workbench), form_(new PredictionForm(workbench)),
      charts_(new BookChartTabs(workbench, commands.figure)),
      tables_(new TableTabs(workbench, commands)), ball_(makePlainLabel("fitted-ball")),
      question_(makePlainLabel("question")) {
    auto* ball = new QHBoxLayout;
    ball->addWidget(ball_, 1);
    ball->addWidget(buttonFor(commands.adopt));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(charts_, 3);
    column->addLayout(ball);
    column->addWidget(question_);
    column->addWidget(tables_, 2);
    setFocusProxy(ball->itemAt(1)->widget());
}

QString PredictStep::hint() const {
    return tr("Set the simulation beside your ball. On the left, ask for a prediction that you can "
              "test.");
}

void PredictStep::refresh() {
    form_->refresh();
    charts_->follow({"ball", "fit", "residuals"});
    const BookResults* results = now().results.get();
    std::vector<ResultTable> tables;
    QString ball;
    if (results != nullptr) {
        const SetResult& set = results->setAt(now().bookmark);
        tables = {ResultTables(*results).forecasts(), ResultTables::simulation(set)};
        ball = set.analysis && set.analysis->simulation
                   ? ResultSentences::onFittedBall(*results, set)
                   : QString();
    }
    const bool predicts = !tables.empty() && !tables[0].rows.empty();
    ball_->setText(ball);
    question_->setText(predicts ? ResultSentences::questionOf(results->book->prediction) + u' ' +
                                      ResultSentences::limitsOfPrediction(*results)
                                : QString());
    question_->setVisible(predicts);
    tables_->setVisible(predicts || (!tables.empty() && !tables[1].rows.empty()));
    tables_->setTables(std::move(tables));
}

} // namespace bouncelab
