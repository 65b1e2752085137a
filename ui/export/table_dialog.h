#pragma once

#include "core/files/csv.h"
#include "ui/document/playback.h"
#include "ui/export/export_dialog.h"

#include <QListWidget>
#include <QPlainTextEdit>

namespace bouncelab {

/// Chooses what goes into a CSV file, and shows how it begins.
class TableDialog final : public ExportDialog {
    Q_OBJECT

public:
    TableDialog(const Playback& playback, QWidget* parent);

    void openFor(Table table);
    [[nodiscard]] TableRequest request() const;
    [[nodiscard]] CsvDialect dialect() const {
        return static_cast<CsvDialect>(dialect_->currentIndex());
    }

private:
    void updatePreview() override;
    void listBodies();

    const Playback& playback_;
    double rate_ = TableRequest().rate;
    QComboBox* table_;
    NumberField* rateField_;
    QComboBox* layout_;
    QComboBox* dialect_;
    QListWidget* bodies_;
};

} // namespace bouncelab
