#pragma once

#include "ui/state/workbench.h"

#include <QMenu>

namespace bouncelab {

/// All that a step can do beyond its words and its view.
class StepMenu final : public QMenu {
    Q_OBJECT

public:
    using StepEdit = std::function<void(LessonStep&)>;

    /// `edit` applies a change to the current step.
    StepMenu(const Workbench& workbench, std::function<void(const StepEdit&)> edit,
             QWidget* parent);

private:
    void refill();
    template <class Value>
    void addChoices(const QString& title, Value LessonStep::* member, const QStringList& names);
    void addSettings();
    void askForText(const QString& title, const QString& label, const QString& text, bool lines,
                    const std::function<void(const QString&)>& take);
    void askForAnswers();
    void askForCondition();
    /// Each asks again, with the problem, until what was typed can be read.
    void askForAnswersFrom(const QString& text, const QString& problem);
    void askForConditionFrom(const QString& text, const QString& problem);
    void askForPointer();

    const Workbench& workbench_;
    std::function<void(const StepEdit&)> edit_;
};

} // namespace bouncelab
