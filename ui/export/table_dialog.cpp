#include "ui/export/table_dialog.h"

#include "core/files/errors.h"
#include "core/files/messages.h"

namespace bouncelab {

TableDialog::TableDialog(const Playback& playback, QWidget* parent)
    : ExportDialog(tr("Export Table"), new QPlainTextEdit, parent), playback_(playback),
      table_(addChoice("table", tr("Table"), {tr("Samples"), tr("Bounces"), tr("Energy")})),
      rateField_(addNumber("rate", tr("Rate"), "Hz", 10, rate_)),
      layout_(addChoice("layout", tr("Layout"),
                        {tr("Long: balls in rows"), tr("Wide: balls side by side")})),
      dialect_(addChoice("dialect", tr("Numbers"),
                         {tr("Comma and point: 1.5,2"), tr("Semicolon and comma: 1,5;2")})),
      bodies_(new QListWidget) {
    addField("bodies", tr("Balls"), bodies_);
    connect(bodies_, &QListWidget::itemChanged, this, &TableDialog::refresh);
    dialect_->setCurrentIndex(static_cast<int>(QLocale().decimalPoint() == u','
                                                   ? CsvDialect::SemicolonAndComma
                                                   : CsvDialect::CommaAndPoint));
    auto* preview = findChild<QPlainTextEdit*>();
    preview->setReadOnly(true);
    preview->setLineWrapMode(QPlainTextEdit::NoWrap);
    preview->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    addButton(tr("&Save…"), QDialogButtonBox::AcceptRole);
}

void TableDialog::openFor(Table table) {
    table_->setCurrentIndex(static_cast<int>(table));
    listBodies();
    open();
}

/// A ball that was left out last time stays out.
void TableDialog::listBodies() {
    QSet<QString> leftOut;
    for (int row = 0; row < bodies_->count(); ++row) {
        if (bodies_->item(row)->checkState() == Qt::Unchecked) {
            leftOut << bodies_->item(row)->text();
        }
    }
    const QSignalBlocker quiet(bodies_);
    bodies_->clear();
    for (const Body& body : playback_.recording().scene().bodies) {
        auto* item = new QListWidgetItem(toQString(body.name), bodies_);
        item->setCheckState(leftOut.contains(item->text()) ? Qt::Unchecked : Qt::Checked);
    }
}

TableRequest TableDialog::request() const {
    TableRequest request{static_cast<Table>(table_->currentIndex()), rate_};
    request.wide = layout_->currentIndex() == 1 && request.table != Table::Impacts;
    for (int row = 0; row < bodies_->count(); ++row) {
        if (bodies_->item(row)->checkState() == Qt::Checked) {
            request.bodies.push_back(static_cast<BodyId>(row));
        }
    }
    return request;
}

void TableDialog::updatePreview() {
    constexpr std::size_t previewRows = 30;
    const TableRequest wanted = request();
    rateField_->setEnabled(wanted.table != Table::Impacts);
    layout_->setEnabled(wanted.table != Table::Impacts);
    auto* preview = findChild<QPlainTextEdit*>();
    preview->clear();
    if (wanted.bodies.empty()) {
        throw InputError(tr("no ball is ticked"));
    }
    checkTableRequest(playback_.recording().scene(), wanted);
    preview->setPlainText(
        toQString(csvBeginning(playback_.recording(), wanted, dialect(), previewRows)));
}

} // namespace bouncelab
