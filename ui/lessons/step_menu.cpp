#include "ui/lessons/step_menu.h"

#include "core/lessons/claims.h"
#include "core/scene/knobs.h"
#include "core/tables/written_number.h"
#include "core/words/errors.h"
#include "core/words/messages.h"
#include "ui/common/notices.h"
#include "ui/common/words.h"
#include "ui/words/sweep_names.h"

#include <QInputDialog>
#include <QLabel>

namespace bouncelab {
namespace {

std::vector<LessonStep::Answer> answersIn(const QString& typed) {
    std::vector<LessonStep::Answer> answers;
    for (QString line : typed.split(u'\n')) {
        line = line.trimmed();
        const bool right = line.startsWith(u'*');
        if (!line.isEmpty()) {
            answers.push_back({line.mid(right ? 1 : 0).section(u'|', 0, 0).trimmed().toStdString(),
                               right, line.section(u'|', 1).trimmed().toStdString()});
        }
    }
    return answers;
}

} // namespace

StepMenu::StepMenu(const Workbench& workbench, std::function<void(const StepEdit&)> edit,
                   QWidget* parent)
    : QMenu(parent), workbench_(workbench), edit_(std::move(edit)) {
    connect(this, &QMenu::aboutToShow, this, &StepMenu::refill);
}

template <class Value>
void StepMenu::addChoices(const QString& title, Value LessonStep::* member,
                          const QStringList& names) {
    QMenu* menu = addMenu(title);
    for (const QString& name : names) {
        const auto value = static_cast<Value>(menu->actions().size());
        QAction* action = menu->addAction(name, this, [this, member, value] {
            edit_([&](LessonStep& step) { step.*member = value; });
        });
        action->setCheckable(true);
        action->setChecked(workbench_.now().stepOrNone().*member == value);
    }
}

void StepMenu::refill() {
    qDeleteAll(findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    clear();
    const LessonStep step = workbench_.now().stepOrNone();
    addAction(tr("Answers to Choose From…"), this, &StepMenu::askForAnswers)
        ->setEnabled(step.kind == LessonStep::Kind::Question);
    addChoices(tr("Predict with a Marker"), &LessonStep::marker,
               {tr("None"), tr("Height"), tr("Distance")});
    actions().constLast()->setEnabled(step.kind == LessonStep::Kind::Question);
    addAction(tr("Point at the Selected Ball…"), this, &StepMenu::askForPointer)
        ->setEnabled(workbench_.now().selectedBody().has_value());
    addAction(tr("What Its Words Depend On…"), this, &StepMenu::askForCondition);
    addChoices(tr("Judge the Prediction"), &LessonStep::verdict,
               {tr("As Soon as Can Be"), tr("Not Before This Step")});
    actions().constLast()->setEnabled(step.kind != LessonStep::Kind::Question);
    addSettings();
    addChoices(tr("Hold the Close-up"), &LessonStep::hold,
               {tr("At the Peak Force"), tr("As It Grips"), tr("As Friction Reverses"),
                tr("As It Slips"), tr("As It Leaves")});
    actions().constLast()->setEnabled(step.panel == LessonStep::Panel::CloseUp);
    addChoices(tr("Shade"), &LessonStep::shade, {tr("None"), tr("The Area under the Curve")});
    addChoices(tr("Count"), &LessonStep::counter,
               {tr("None"), tr("Impacts"), tr("A Wave's Trips")});
    addAction(tr("Remove Pointers and Values"), this, [this] {
        edit_([](LessonStep& it) {
            it.pointers.clear();
            it.settings.clear();
        });
    })->setEnabled(!step.pointers.empty() || !step.settings.empty());
}

void StepMenu::addSettings() {
    QMenu* menu = addMenu(tr("Set a Value for This Step"));
    const Scene& scene = workbench_.now().recording().scene();
    const auto body = workbench_.now().selectedBody();
    std::vector<Knob> knobs = knobsOfWorld();
    if (body) {
        std::ranges::move(knobsOf(*body, scene[*body].shape), std::back_inserter(knobs));
    }
    for (const Knob& knob : knobs) {
        const QString title = SweepNames::titleOf(knob);
        const auto take = [this, title, path = knob.path,
                           unit = SweepNames::unitOf(knob.unit)](const QString& text) {
            try {
                const double value = WrittenNumber::valueOf(text, unit);
                edit_([&](LessonStep& step) {
                    std::erase_if(step.settings,
                                  [&](const LessonStep::Setting& it) { return it.path == path; });
                    step.settings.push_back({path, value});
                });
            } catch (const InputError& error) {
                showFailure(parentWidget(), title, error.message());
            }
        };
        menu->addAction(title, this, [this, title, take, now = shortText(knob.read(scene))] {
            askForText(tr("Value"), title, now, false, take);
        });
    }
}

void StepMenu::askForText(const QString& title, const QString& label, const QString& text,
                          bool lines, const std::function<void(const QString&)>& take) {
    auto* dialog = new QInputDialog(parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput, lines);
    dialog->setWindowTitle(title);
    dialog->setLabelText(label);
    dialog->findChild<QLabel*>()->setTextFormat(Qt::PlainText);
    dialog->setTextValue(text);
    connect(dialog, &QInputDialog::textValueSelected, this, take);
    dialog->open();
}

void StepMenu::askForAnswers() {
    QStringList lines;
    for (const auto& [text, right, condition] : workbench_.now().stepOrNone().answers) {
        lines << (right ? "*" : "") + toQString(text) + (condition.empty() ? "" : " | ") +
                     toQString(condition);
    }
    askForAnswersFrom(lines.join(u'\n'), {});
}

void StepMenu::askForAnswersFrom(const QString& text, const QString& problem) {
    const auto take = [this](const QString& typed) {
        const std::vector<LessonStep::Answer> answers = answersIn(typed);
        for (const LessonStep::Answer& answer : answers) {
            if (const QString found = Claims::problemIn(answer.condition); !found.isEmpty()) {
                askForAnswersFrom(typed, found + u'\n');
                return;
            }
        }
        edit_([&](LessonStep& step) { step.answers = answers; });
    };
    askForText(tr("Answers"),
               problem + tr("One on each line, with * before the right one.\nAfter | may come the "
                            "condition under which an answer is right:"),
               text, true, take);
}

void StepMenu::askForCondition() {
    askForConditionFrom(toQString(workbench_.now().stepOrNone().condition), {});
}

void StepMenu::askForConditionFrom(const QString& text, const QString& problem) {
    const auto take = [this](const QString& typed) {
        const std::string condition = typed.trimmed().toStdString();
        if (const QString found = Claims::problemIn(condition); found.isEmpty()) {
            edit_([&](LessonStep& step) { step.condition = condition; });
        } else {
            askForConditionFrom(typed, found + u'\n');
        }
    };
    askForText(tr("Condition"),
               problem + tr("The words are struck out unless this holds, as in {1.1.vx-out} > 0.\n"
                            "With ; between them, each sentence has a condition of its own:"),
               text, false, take);
}

void StepMenu::askForPointer() {
    const std::size_t ball = indexOf(workbench_.now().selectedBody().value_or(BodyId{})) + 1;
    askForText(tr("Pointer"), tr("Its words:"), {}, false, [this, ball](const QString& typed) {
        edit_([&](LessonStep& step) { step.pointers.push_back({typed.toStdString(), ball}); });
    });
}

} // namespace bouncelab
