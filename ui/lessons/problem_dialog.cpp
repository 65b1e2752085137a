#include "ui/lessons/problem_dialog.h"

#include "core/lessons/exam_problems.h"
#include "core/words/messages.h"
#include "ui/common/words.h"
#include "ui/words/problem_text.h"
#include "ui/words/sweep_names.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace bouncelab {

ProblemDialog::ProblemDialog(Workbench& workbench, QWidget* parent)
    : QDialog(parent), workbench_(workbench), form_(new QFormLayout), partner_(new QComboBox),
      start_(new QComboBox), angleFrom_(new QComboBox), statement_(new QLabel),
      listed_(new QListWidget), pupils_(new QSpinBox),
      withLesson_(new QCheckBox(tr("Begin with the &lesson's questions"))) {
    using enum ExamProblem::Partner;
    setWindowTitle(tr("Exam Problem"));
    setFont(QApplication::font());
    auto* page = new QGridLayout(this);
    page->addLayout(form_, 0, 0);
    partner_->setObjectName("problem-partner");
    partner_->addItems({tr("Floor"), tr("Wall"), tr("Slope"), tr("Second ball")});
    start_->addItems({tr("Its speed"), tr("A drop height")});
    angleFrom_->addItems({tr("The normal"), tr("The surface")});
    const auto isPair = [this] { return problem_.partner == Ball; };
    form_->addRow(tr("The ball &hits"), partner_);
    addField(tr("&Mass"), "mass", 0.1, [] { return true; });
    form_->addRow(tr("&Given"), start_);
    addField(tr("&Speed"), "speed", 1, [this] { return !problem_.isDrop(); });
    addField(tr("&Drop height"), "height", 0.1, [this] { return problem_.isDrop(); });
    addField(tr("&Angle"), "angle", 5,
             [this] { return !problem_.isDrop() || problem_.partner == Slope; });
    form_->addRow(tr("Angle &from"), angleFrom_);
    addField(tr("Second mass"), "other_mass", 0.1, isPair);
    addField(tr("Second speed"), "other_speed", 1, isPair);
    addField(tr("Second angle (180° is head on)"), "other_angle", 5, isPair);
    addField(tr("Restitution &e"), "restitution", 0.05, [] { return true; });
    for (const QComboBox* choice : {partner_, start_, angleFrom_}) {
        connect(choice, &QComboBox::currentIndexChanged, this, [this] {
            problem_.partner = static_cast<ExamProblem::Partner>(partner_->currentIndex());
            problem_.height = start_->currentIndex() == 0 ? 0
                              : problem_.height > 0       ? problem_.height
                                                          : 2;
            problem_.fromSurface = angleFrom_->currentIndex() == 1;
            showProblem();
        });
    }
    statement_->setObjectName("problem-statement");
    statement_->setTextFormat(Qt::PlainText);
    statement_->setWordWrap(true);
    statement_->setMinimumHeight(4 * fontMetrics().lineSpacing());
    statement_->setFrameShape(QFrame::StyledPanel);
    statement_->setMargin(6);
    page->addWidget(statement_, 1, 0, 1, 2);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* show = buttons->addButton(tr("Sh&ow and Solve"), QDialogButtonBox::ActionRole);
    connect(show, &QPushButton::clicked, this, [this] {
        if (finishTyping()) {
            accept();
        }
    });
    connect(buttons->addButton(tr("Add &to Handout"), QDialogButtonBox::ActionRole),
            &QPushButton::clicked, this, [this] {
                if (finishTyping()) {
                    editWorksheet([this](Worksheet& sheet) { sheet.problems.push_back(problem_); });
                }
            });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    page->addWidget(buttons, 2, 0, 1, 2);
    page->addWidget(handoutBox(), 0, 1);
    page->setColumnStretch(1, 1);
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    resize(52 * fontMetrics().height(), 28 * fontMetrics().height());
    workbench.onChange(Change::Scene, this, &ProblemDialog::showWorksheet);
    showWorksheet();
    showProblem();
}

QWidget* ProblemDialog::handoutBox() {
    auto* box = new QGroupBox(tr("Problems in the handout"));
    auto* rows = new QFormLayout(box);
    listed_->setAccessibleName(box->title());
    listed_->setWordWrap(true);
    listed_->setAlternatingRowColors(true);
    rows->addRow(listed_);
    pupils_->setObjectName("problem-pupils");
    pupils_->setRange(1, static_cast<int>(limits::pupils));
    rows->addRow(tr("&Pupils, each with new numbers"), pupils_);
    connect(pupils_, &QSpinBox::valueChanged, this, [this](int count) {
        editWorksheet(
            [count](Worksheet& sheet) { sheet.pupils = static_cast<std::size_t>(count); });
    });
    rows->addRow(withLesson_);
    connect(withLesson_, &QCheckBox::clicked, this,
            [this](bool on) { editWorksheet([on](Worksheet& sheet) { sheet.withLesson = on; }); });
    auto* remove = new QPushButton(tr("&Remove"));
    connect(remove, &QPushButton::clicked, this, [this] {
        if (const int row = listed_->currentRow(); row >= 0) {
            editWorksheet(
                [row](Worksheet& sheet) { sheet.problems.erase(sheet.problems.begin() + row); });
        }
    });
    auto* save = new QPushButton(tr("Sa&ve Handout…"));
    connect(save, &QPushButton::clicked, this, [this] {
        if (listed_->count() == 0 && finishTyping()) {
            editWorksheet([this](Worksheet& sheet) { sheet.problems.push_back(problem_); });
        }
        if (listed_->count() > 0) {
            reject();
            emit handoutWanted();
        }
    });
    rows->addRow(remove, save);
    return box;
}

bool ProblemDialog::isFromSurface(double ExamProblem::* member) const {
    return member == &ExamProblem::angle && problem_.fromSurface &&
           problem_.partner <= ExamProblem::Partner::Wall;
}

void ProblemDialog::addField(const QString& label, std::string_view key, double step,
                             std::function<bool()> applies) {
    const Parameter<ExamProblem>& number =
        *std::ranges::find(problemNumbers, key, &Parameter<ExamProblem>::key);
    const auto take = [this, &number](double typed) -> std::optional<QString> {
        const bool turned = isFromSurface(number.member);
        const Range range = number.member == &ExamProblem::height ? Range{0.01, number.range.high}
                            : turned ? Range{90 - number.range.high, 90}
                                     : number.range;
        if (!range.contains(typed)) {
            return tr("must be from %1 to %2").arg(shortText(range.low), shortText(range.high));
        }
        problem_.*number.member = turned ? 90 - typed : typed;
        showProblem();
        return std::nullopt;
    };
    auto* box = new NumberField({.name = QString(label).remove(u'&'),
                                 .unit = SweepNames::unitOf(number.unit),
                                 .step = step},
                                take);
    box->setObjectName("problem-" + toQString(key));
    connect(box, &NumberField::refused, this, [this](const QString& reason) {
        refused_ = true;
        statement_->setText(reason);
    });
    form_->addRow(label, box);
    fields_.push_back({box, number.member, std::move(applies)});
}

bool ProblemDialog::finishTyping() {
    refused_ = false;
    for (const Field& field : fields_) {
        emit field.box->editingFinished();
    }
    return !refused_ && hasAnImpact(problem_);
}

void ProblemDialog::editWorksheet(const std::function<void(Worksheet&)>& change) {
    if (const auto refusal = workbench_.apply(
            {tr("Change Handout"), [&](Scene& scene) { change(scene.worksheet); }})) {
        statement_->setText(*refusal);
    }
}

void ProblemDialog::showProblem() {
    using enum ExamProblem::Partner;
    for (const auto& [box, member, applies] : fields_) {
        box->display(isFromSurface(member) ? 90 - problem_.*member : problem_.*member);
        form_->setRowVisible(box, applies());
    }
    form_->setRowVisible(start_, problem_.partner == Floor || problem_.partner == Slope);
    form_->setRowVisible(angleFrom_, problem_.partner <= Wall && !problem_.isDrop());
    statement_->setText(hasAnImpact(problem_) ? ProblemText::statementOf(problem_)
                                              : tr("The first ball would never reach the second."));
}

void ProblemDialog::showWorksheet() {
    const Scene& scene = workbench_.now().scene();
    listed_->clear();
    for (const ExamProblem& problem : scene.worksheet.problems) {
        listed_->addItem(ProblemText::statementOf(problem));
    }
    listed_->setCurrentRow(listed_->count() - 1);
    if (const auto pupils = static_cast<int>(scene.worksheet.pupils); pupils != pupils_->value()) {
        pupils_->setValue(pupils);
    }
    withLesson_->setChecked(scene.worksheet.withLesson && !scene.lesson.empty());
    withLesson_->setEnabled(!scene.lesson.empty());
}

} // namespace bouncelab
