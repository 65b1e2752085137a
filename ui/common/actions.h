#pragma once

#include <QAction>
#include <QIcon>

#include <functional>

namespace bouncelab {

/// One of resources/icons, drawn in the desktop's text colour.
QIcon iconNamed(const QString& name);

struct ActionSpec {
    /// The object name, and the icon's if there is one of that name.
    const char* name = nullptr;
    QString text;
    QList<QKeySequence> keys{};
};

/// An action that lives as long as `owner`, with its first key in its tooltip.
QAction* makeAction(QObject* owner, const ActionSpec& spec, const std::function<void()>& run);

QAction* makeToggle(QObject* owner, const ActionSpec& spec, const std::function<void(bool)>& set);

/// Changes the text and keeps the tooltip in step.
void relabel(QAction* action, const QString& text);

QAction* makeSeparator(QObject* owner);

} // namespace bouncelab
