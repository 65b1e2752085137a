#pragma once

#include "ui/document/document.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>
#include <QWidget>

namespace bouncelab {

/// Keeps a copy of unsaved work, and offers back one that a crash has left. Each window locks its
/// copy, so one that is not locked has lost its window.
class Recovery final : public QObject {
    Q_OBJECT

public:
    Recovery(Document& document, QWidget& window);

    void offer();
    /// The window is closing as the user wishes.
    void forget();

signals:
    void announced(const QString& message);

private:
    void keepCopy();
    void dropCopy();
    void restore(const QString& copy);

    Document& document_;
    QWidget& window_;
    QString copy_;
    QLockFile lock_;
    QTimer delay_;
    /// One thread: a scene with much data takes a second to write. Last, so that it ends first.
    QThreadPool writer_;
};

} // namespace bouncelab
