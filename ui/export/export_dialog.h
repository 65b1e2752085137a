#pragma once

#include "ui/common/number_field.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>

namespace bouncelab {

/// Choices on the left and a preview on the right. It keeps its choices from one use to the next.
class ExportDialog : public QDialog {
    Q_OBJECT

protected:
    ExportDialog(const QString& title, QWidget* preview, QWidget* parent);

    /// Throws InputError if the choices cannot be exported, which is then shown in place.
    virtual void updatePreview() = 0;
    void refresh();

    void addField(const char* name, const QString& label, QWidget* field);
    QComboBox* addChoice(const char* name, const QString& label, const QStringList& entries);
    NumberField* addNumber(const char* name, const QString& label, const QString& unit, double step,
                           double& value);
    /// It works only while the choices are valid.
    QPushButton* addButton(const QString& text, QDialogButtonBox::ButtonRole role);

    void showEvent(QShowEvent* event) override;

private:
    QFormLayout* form_;
    QLabel* problem_;
    QDialogButtonBox* buttons_;
    QList<QPushButton*> guarded_;
};

} // namespace bouncelab
