#include "ui/book/report_step.h"

#include "core/words/messages.h"
#include "ui/book/report_preview.h"
#include "ui/book/section_list.h"
#include "ui/report/lab_report.h"
#include "ui/report/report_job.h"

#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSplitter>

namespace bouncelab {

ReportStep::ReportStep(Workbench& workbench, const BookCommands& commands)
    : BookStep(workbench), figureForReport_(commands.figureForReport),
      sections_(new SectionList(workbench)), preview_(new ReportPreview),
      refusal_(makePlainLabel("report-refusal")) {
    auto* words = new QWidget;
    auto* grid = new QGridLayout(words);
    grid->setContentsMargins({});
    addField(*grid, "report-title", {&ReportPlan::title, tr("Title"), nullptr}, tr("Lab report"),
             1);
    addField(*grid, "report-names", {&ReportPlan::names, tr("Names"), nullptr}, {}, 1);
    addField(*grid, "report-date", {&ReportPlan::date, tr("Date"), nullptr}, tr("Today"), 1);
    addField(*grid, "report-aim", {&ReportPlan::aim, LabReport::nameOf(Section::Aim), nullptr},
             tr("What did you want to find out?"), 2);
    addField(*grid, "report-method",
             {&ReportPlan::method, LabReport::nameOf(Section::Method), nullptr},
             tr("What did you do, and with what?"), 3);
    addField(*grid, "report-conclusion",
             {&ReportPlan::conclusion, LabReport::nameOf(Section::Conclusion), nullptr},
             tr("What did you find, and how sure is it?"), 3);
    refusal_->setStyleSheet("font-weight: bold");
    grid->addWidget(refusal_, grid->rowCount(), 0, 1, 2);
    auto* buttons = new QHBoxLayout;
    for (QAction* action : commands.reports) {
        buttons->addWidget(buttonFor(action));
    }
    grid->addLayout(buttons, grid->rowCount(), 0, 1, 2);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(makeSplitter(Qt::Horizontal, words, preview_, 40));
    setFocusProxy(fields_[0].editor);
    workbench.onChange(Change::File, this, &ReportStep::showTexts);

    constexpr int pauseMs = 300;
    pause_.setSingleShot(true);
    pause_.setInterval(pauseMs);
    pause_.callOnTimeout(this, &ReportStep::startPreview);
}

QWidget* ReportStep::side() const {
    return sections_;
}

QString ReportStep::hint() const {
    return tr(
        "Write your own parts, and tick its graphs and tables on the left. Save it as PDF to hand "
        "in, or as ODT to finish in Word or LibreOffice.");
}

void ReportStep::addField(QGridLayout& grid, const char* name, const Field& field,
                          const QString& example, int lines) {
    auto* editor = new QPlainTextEdit;
    editor->setObjectName(name);
    editor->setAccessibleName(field.label);
    editor->setPlaceholderText(example);
    editor->setTabChangesFocus(true);
    const int row = grid.rowCount();
    if (lines == 1) {
        editor->setFixedHeight(fontMetrics().height() + 12);
        editor->setLineWrapMode(QPlainTextEdit::NoWrap);
        editor->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        editor->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        grid.addWidget(new QLabel(field.label), row, 0);
        grid.addWidget(editor, row, 1);
    } else {
        editor->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
        grid.addWidget(new QLabel(field.label), row, 0, 1, 2);
        grid.addWidget(editor, row + 1, 0, 1, 2);
        grid.setRowStretch(row + 1, lines);
    }
    fields_.push_back({field.member, field.label, editor});
    connect(editor, &QPlainTextEdit::textChanged, this,
            [this, own = fields_.back()] { handIn(own); });
}

/// Each key is an edit, so nothing that was typed is ever missing from a save.
void ReportStep::handIn(const Field& field) {
    const QString text = field.editor->toPlainText();
    const QScopedValueRollback handing(handingIn_, true);
    const auto refusal = workbench().editBook({tr("Change %1").arg(field.label),
                                               [&](LabBook& book, Bookmark& /*bookmark*/) {
                                                   book.report.*field.member = text.toStdString();
                                               },
                                               true});
    workbench().setDraft(field.editor->objectName(),
                         refusal ? std::optional(Draft{text, field.label + ": " + *refusal})
                                 : std::nullopt);
}

void ReportStep::showTexts() {
    QStringList refusals;
    for (const Field& field : fields_) {
        QString text = toQString(now().book->report.*field.member);
        if (const auto draft = now().drafts.find(field.editor->objectName());
            draft != now().drafts.end()) {
            text = draft->second.text;
            refusals << tr("%1. Shorten it, or it cannot be saved.").arg(draft->second.refusal);
        }
        if (!handingIn_ && text != field.editor->toPlainText()) {
            const QSignalBlocker quiet(field.editor);
            field.editor->setPlainText(text);
        }
    }
    refusal_->setText(refusals.join(u'\n'));
    refusal_->setVisible(!refusals.isEmpty());
}

void ReportStep::refresh() {
    showTexts();
    sections_->follow();
    pause_.start();
}

void ReportStep::hideEvent(QHideEvent* /*event*/) {
    pause_.stop();
    layout_ = {};
}

void ReportStep::startPreview() {
    using Pages = std::shared_ptr<const ReportPages>;
    layout_ = Job(
        this,
        [lab = now().lab(), figure = figureForReport_()](JobControl& control) {
            std::optional<Report> report = reportOf(lab, figure, control);
            return report ? std::make_shared<const ReportPages>(std::move(*report)) : Pages();
        },
        [this](const Pages& pages) { preview_->setPages(pages); },
        [this](const QString& cause) {
            Report failure;
            failure.add(Report::Text::Style::Warning, cause);
            preview_->setPages(std::make_shared<const ReportPages>(failure));
        });
}

} // namespace bouncelab
