#pragma once

#include <QMessageBox>

namespace bouncelab {

/// A box that deletes itself when it closes. Its text is never read as HTML.
inline QMessageBox* makeMessage(QWidget* parent, QMessageBox::Icon icon, const QString& title,
                                const QString& text) {
    auto* box = new QMessageBox(icon, title, text, QMessageBox::NoButton, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

/// Tells the user of a failure, without stopping the event loop.
inline void showFailure(QWidget* parent, const QString& title, const QString& text) {
    makeMessage(parent, QMessageBox::Warning, title, text)->open();
}

} // namespace bouncelab
