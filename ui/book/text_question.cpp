#include "ui/book/text_question.h"

#include "ui/book/book_step.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace bouncelab {

void askForText(QWidget* parent, const QString& title, const QList<TextQuestion>& questions,
                const std::function<std::optional<QString>(const QStringList&)>& take) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(28 * dialog->fontMetrics().height());
    auto* form = new QFormLayout(dialog);
    QList<QLineEdit*> fields;
    for (const TextQuestion& question : questions) {
        QLineEdit* field = fields.emplace_back(new QLineEdit(question.text));
        field->setPlaceholderText(question.example);
        form->addRow(question.label, field);
        if (!question.help.isEmpty()) {
            QLabel* help = makePlainLabel("help");
            help->setText(question.help);
            form->addRow(help);
        }
    }
    QLabel* refusal = makePlainLabel("refusal");
    refusal->setStyleSheet("font-weight: bold");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(refusal);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=] {
        QStringList answers;
        std::ranges::transform(fields, std::back_inserter(answers), &QLineEdit::text);
        if (const auto cause = take(answers)) {
            refusal->setText(Form::tr("Refused: %1").arg(*cause));
            dialog->adjustSize();
        } else {
            dialog->accept();
        }
    });
    fields[0]->selectAll();
    dialog->open();
}

} // namespace bouncelab
