#pragma once

#include <QMessageBox>

namespace bouncelab {

/// Tells the user of a failure, without stopping the event loop. The text is never read as HTML.
inline void showFailure(QWidget* parent, const QString& title, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::Warning, title, text, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace bouncelab
