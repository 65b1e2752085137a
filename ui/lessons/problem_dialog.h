#pragma once

#include "ui/common/number_field.h"
#include "ui/state/workbench.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QListWidget;
class QSpinBox;

namespace bouncelab {

/// Takes an impact as a textbook states it, to be shown or to be put in the scene's handout.
class ProblemDialog final : public QDialog {
    Q_OBJECT

public:
    /// It is accepted when the problem is to be shown.
    ProblemDialog(Workbench& workbench, QWidget* parent);

    [[nodiscard]] const ExamProblem& problem() const { return problem_; }

signals:
    void handoutWanted();

private:
    struct Field {
        NumberField* box;
        double ExamProblem::* member;
        std::function<bool()> applies;
    };

    void addField(const QString& label, std::string_view key, double step,
                  std::function<bool()> applies);
    [[nodiscard]] QWidget* handoutBox();
    /// Whether the number shown is 90° less the problem's.
    [[nodiscard]] bool isFromSurface(double ExamProblem::* member) const;
    /// False if a field refuses what was typed into it, or there would be no impact.
    [[nodiscard]] bool finishTyping();
    void editWorksheet(const std::function<void(Worksheet&)>& change);
    void showProblem();
    void showWorksheet();

    Workbench& workbench_;
    ExamProblem problem_;
    QFormLayout* form_;
    QComboBox* partner_;
    QComboBox* start_;
    QComboBox* angleFrom_;
    std::vector<Field> fields_;
    QLabel* statement_;
    QListWidget* listed_;
    QSpinBox* pupils_;
    QCheckBox* withLesson_;
    bool refused_ = false;
};

} // namespace bouncelab
