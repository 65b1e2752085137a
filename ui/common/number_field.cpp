#include "ui/common/number_field.h"

#include "ui/common/words.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QStyleOptionSpinBox>
#include <QTimer>
#include <QToolTip>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace bouncelab {
namespace {

/// The spellings of a unit that may follow a number, longest first, each with its size.
std::vector<std::pair<QString, double>> spellingsOf(const QString& unit) {
    struct Other {
        const char* unit;
        const char* spelling;
        double size;
    };
    constexpr double turn = 2 * std::numbers::pi;
    std::vector<std::pair<QString, double>> spellings{{unit, 1}};
    for (const Other& other : {Other{"m", "cm", 0.01},
                               {"m", "mm", 0.001},
                               {"kg", "g", 0.001},
                               {"s", "ms", 0.001},
                               {"m/s", "km/h", 1 / 3.6},
                               {"rad/s", "rpm", turn / 60}}) {
        if (unit == other.unit) {
            spellings.emplace_back(other.spelling, other.size);
        }
    }
    std::ranges::sort(spellings, std::greater(),
                      [](const auto& entry) { return entry.first.size(); });
    return spellings;
}

/// Space, the letters and the keys of help and of a clicker belong to the window.
bool isWindowKey(const QKeyEvent& key) {
    const bool plain = (key.modifiers() & ~Qt::ShiftModifier) == Qt::NoModifier;
    const bool letter = key.key() >= Qt::Key_A && key.key() <= Qt::Key_Z;
    // A line edit would take Ctrl+E and others for its own, as Emacs does.
    const bool editing = key.key() == Qt::Key_A || key.key() == Qt::Key_C || key.key() >= Qt::Key_V;
    if (key.modifiers() == Qt::ControlModifier) {
        return letter && !editing;
    }
    return plain && (letter || key.key() == Qt::Key_Space || key.key() == Qt::Key_Question ||
                     key.key() == Qt::Key_PageUp || key.key() == Qt::Key_PageDown);
}

} // namespace

NumberField::NumberField(Spec spec, Taker take, QWidget* parent)
    : QAbstractSpinBox(parent), spec_(std::move(spec)), take_(std::move(take)) {
    setAccessibleName(spec_.name);
    setAlignment(Qt::AlignRight);
    setFocusPolicy(Qt::StrongFocus);

    connect(lineEdit(), &QLineEdit::textEdited, this, [this] { typing_ = true; });
    connect(this, &QAbstractSpinBox::editingFinished, this, &NumberField::commit);
}

std::optional<double> NumberField::numberIn(QString text, const QString& unit) {
    text = text.trimmed();
    double unitSize = 1;
    for (const auto& [spelling, size] : spellingsOf(unit)) {
        if (text.endsWith(spelling)) {
            text.chop(spelling.size());
            unitSize = size;
            break;
        }
    }
    for (QChar& letter : text) {
        if (letter.isDigit()) {
            letter = QChar(u'0' + letter.digitValue());
        }
    }
    bool valid = false;
    const double value = text.replace(QLocale().decimalPoint(), QStringLiteral("."))
                             .replace(u',', u'.')
                             .replace(u'−', u'-')
                             .toDouble(&valid);
    return valid && std::isfinite(value) ? std::optional(value * unitSize) : std::nullopt;
}

QString NumberField::notANumber(const QString& text) {
    return tr("\"%1\" is not a number").arg(text);
}

QString NumberField::textOf(double value) const {
    const QString number = spec_.decimals ? fixedText(value, *spec_.decimals) : shortText(value);
    const bool spaced = !spec_.unit.isEmpty() && spec_.unit != u'°';
    return number + (spaced ? " " : "") + spec_.unit;
}

void NumberField::display(std::optional<double> value) {
    lineEdit()->setPlaceholderText(value ? QString() : tr("mixed"));
    value_ = value && std::isnan(*value) ? std::nullopt : value;
    const QString shown = value_ ? textOf(*value_) : QString();
    if (!typing_ && shown != text()) {
        lineEdit()->setText(shown);
        lineEdit()->setCursorPosition(0);
        if (hasFocus()) {
            lineEdit()->selectAll();
        }
    }
}

bool NumberField::commit() {
    if (!typing_) {
        return true;
    }
    const QString typed = text();
    typing_ = false;
    bool taken = true;
    if (const auto value = numberIn(typed, spec_.unit)) {
        taken = offer(*value);
    } else if (!typed.trimmed().isEmpty()) {
        refuse(notANumber(typed));
        taken = false;
    }
    display(value_);
    return taken;
}

bool NumberField::offer(double value) {
    const std::optional<QString> reason = take_(value);
    if (reason) {
        refuse(*reason);
    }
    return !reason;
}

void NumberField::refuse(const QString& reason) {
    if (!spec_.tellsRefusal) {
        emit refused(reason);
        return;
    }
    const QString message = tr("%1: %2").arg(spec_.name, reason);
    // Later, because the release of the key that entered the value would close the tip at once.
    constexpr int keyPressMs = 150;
    QTimer::singleShot(keyPressMs, this, [this, message] {
        QToolTip::showText(mapToGlobal(QPoint(0, height() / 2)), asPlainHtml(message), this);
    });
    emit refused(message);
}

void NumberField::stepBy(int steps) {
    if (!commit() || !value_) {
        return;
    }
    double step = spec_.step;
    if (step == 0) {
        const double size = *value_ == 0 ? 0.01 : std::abs(*value_);
        step = std::pow(10.0, std::floor(std::log10(size)) - 1);
    }
    // Through decimal text, so that 0.1 + 0.2 is 0.3 and 0.1 − 0.1 is 0.
    offer(QString::number(*value_ + steps * step, 'f', 12).toDouble());
}

QAbstractSpinBox::StepEnabled NumberField::stepEnabled() const {
    return value_ ? StepUpEnabled | StepDownEnabled : StepNone;
}

QSize NumberField::sizeHint() const {
    QStyleOptionSpinBox option;
    initStyleOption(&option);
    const QSize text(fontMetrics().horizontalAdvance(textOf(spec_.decimals ? 888 : -88.88)) + 8,
                     lineEdit()->sizeHint().height());
    return style()->sizeFromContents(QStyle::CT_SpinBox, &option, text, this);
}

/// Someone who types "2 m" means a length, not Play and Next Contact Model; a second space plays.
/// Nor do the letters of something that is no number at all run commands.
bool NumberField::continuesText(const QKeyEvent& key) const {
    if (!typing_ || !isWindowKey(key) || text().isEmpty() || key.text().isEmpty()) {
        return false;
    }
    static const QRegularExpression number(QStringLiteral(R"(^.*[\d.,] ?)"));
    const QString unitSoFar = text().append(key.text()).remove(number);
    const bool exponent = key.key() == Qt::Key_E && text().back().isDigit();
    return exponent || !numberIn(text(), spec_.unit) ||
           std::ranges::any_of(spellingsOf(spec_.unit), [&](const auto& entry) {
               return !entry.first.isEmpty() && entry.first.startsWith(unitSoFar);
           });
}

bool NumberField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        const bool chord = key.modifiers().testFlag(Qt::ControlModifier);
        const bool history = key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
        if (continuesText(key)) {
            event->accept();
            return true;
        }
        if (isWindowKey(key) || (history && !typing_)) {
            // A refused value holds the command back: it would run on the old one.
            event->setAccepted(!commit());
            return true;
        }
        QAbstractSpinBox::event(event);
        if ((chord || (key.key() >= Qt::Key_F1 && key.key() <= Qt::Key_F12)) &&
            !event->isAccepted() && key.key() != Qt::Key_Control) {
            commit();
        }
        return true;
    }
    return QAbstractSpinBox::event(event);
}

void NumberField::focusInEvent(QFocusEvent* event) {
    QAbstractSpinBox::focusInEvent(event);
    if (event->reason() == Qt::MouseFocusReason) {
        // After the click has placed the caret, so that typing replaces the value.
        QTimer::singleShot(0, lineEdit(), &QLineEdit::selectAll);
    }
}

void NumberField::wheelEvent(QWheelEvent* event) {
    if (hasFocus()) {
        QAbstractSpinBox::wheelEvent(event);
    } else {
        event->ignore(); // Scrolling past a field must not change it.
    }
}

} // namespace bouncelab
