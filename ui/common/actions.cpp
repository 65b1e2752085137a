#include "ui/common/actions.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace bouncelab {
namespace {

class TintedIcon final : public QIconEngine {
public:
    explicit TintedIcon(QByteArray svg) : svg_(std::move(svg)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State /*state*/) override {
        const QColor colour = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::ButtonText);
        QSvgRenderer(QByteArray(svg_).replace("currentColor", colour.name().toLatin1()))
            .render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIcon(svg_); }

private:
    QByteArray svg_;
};

QAction* actionFrom(QObject* owner, const ActionSpec& spec) {
    auto* action = new QAction(owner);
    action->setObjectName(QLatin1String(spec.name));
    action->setIcon(iconNamed(action->objectName()));
    action->setShortcuts(spec.keys);
    relabel(action, spec.text);
    return action;
}

} // namespace

QIcon iconNamed(const QString& name) {
    QFile file(QStringLiteral(":/icons/%1.svg").arg(name));
    return file.open(QIODevice::ReadOnly) ? QIcon(new TintedIcon(file.readAll())) : QIcon();
}

QAction* makeAction(QObject* owner, const ActionSpec& spec, const std::function<void()>& run) {
    QAction* action = actionFrom(owner, spec);
    QObject::connect(action, &QAction::triggered, owner, run);
    return action;
}

QAction* makeToggle(QObject* owner, const ActionSpec& spec, const std::function<void(bool)>& set) {
    QAction* action = actionFrom(owner, spec);
    action->setCheckable(true);
    action->setIconVisibleInMenu(false); // It would hide the tick.
    QObject::connect(action, &QAction::triggered, owner, set);
    return action;
}

void relabel(QAction* action, const QString& text) {
    action->setText(text);
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(key.isEmpty() ? action->iconText()
                                     : QStringLiteral("%1 (%2)").arg(action->iconText(), key));
}

QAction* makeSeparator(QObject* owner) {
    auto* separator = new QAction(owner);
    separator->setSeparator(true);
    return separator;
}

} // namespace bouncelab
