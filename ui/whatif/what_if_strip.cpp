#include "ui/whatif/what_if_strip.h"

#include "core/words/messages.h"
#include "ui/common/actions.h"
#include "ui/editor/in_force.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace bouncelab {

WhatIfStrip::WhatIfStrip(Workbench& workbench, QWidget& scene)
    : workbench_(workbench),
      open_(makeToggle(this, {"what-if", tr("What &If? (While Presenting)"), {Qt::Key_Tab}},
                       [this](bool /*on*/) { choose(0); })),
      putBack_(makeAction(this, {"put-back", tr("Put All &Back"), {Qt::Key_Backspace}},
                          [this] { workbench_.putBack(); })),
      changes_(new QLabel), row_(new QWidget) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    changes_->setObjectName("what-changed");
    changes_->setTextFormat(Qt::RichText);
    changes_->setWordWrap(true);
    changes_->setMinimumWidth(1);
    changes_->setContentsMargins(10, 2, 10, 2);
    changes_->setAutoFillBackground(true);
    changes_->setBackgroundRole(QPalette::AlternateBase);
    row_->setObjectName("what-if-strip");
    auto* cells = new QHBoxLayout(row_);
    cells->setContentsMargins(0, 0, 0, 0);
    cells->setSpacing(2);
    while (std::cmp_less(cells_.size(), things_.size())) {
        QLabel* cell = cells_.emplace_back(new QLabel);
        cell->setTextFormat(Qt::RichText);
        cell->setAlignment(Qt::AlignCenter);
        cell->setAutoFillBackground(true);
        cell->setMinimumWidth(1);
        cell->setMargin(3);
        cell->installEventFilter(this);
        cells->addWidget(cell);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(changes_);
    column->addWidget(row_);
    scene.installEventFilter(this);
    workbench.onChange(Change::Scene | Change::Run | Change::Selected | Change::Stage, this,
                       &WhatIfStrip::refresh);
    refresh();
}

std::function<void()> WhatIfStrip::commandFor(int key) {
    using enum WhatIf::Way;
    switch (key) {
    case Qt::Key_Left:
        return [this] { choose((chosen_ + things_.size() - 1) % things_.size()); };
    case Qt::Key_Right:
        return [this] { choose((chosen_ + 1) % things_.size()); };
    case Qt::Key_Up:
        return [this] { change(More); };
    case Qt::Key_Down:
        return [this] { change(Less); };
    case Qt::Key_0:
        return [this] { change(None); };
    case Qt::Key_Escape:
    case Qt::Key_Return:
        return [this] { open_->trigger(); };
    default:
        if (key >= Qt::Key_1 && key <= Qt::Key_9) {
            return [this, key] { choose(static_cast<std::size_t>(key - Qt::Key_1)); };
        }
        return {};
    }
}

bool WhatIfStrip::eventFilter(QObject* watched, QEvent* event) {
    if (const qsizetype cell = cells_.indexOf(watched); cell >= 0) {
        if (event->type() == QEvent::MouseButtonPress) {
            choose(static_cast<std::size_t>(cell));
        }
        return false;
    }
    if (!open_->isChecked() ||
        (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)) {
        return false;
    }
    const auto& key = static_cast<QKeyEvent&>(*event);
    const auto command =
        key.modifiers().testFlag(Qt::ControlModifier) ? nullptr : commandFor(key.key());
    if (!command) {
        return false;
    }
    // Accepting the override keeps the key from the window's own commands.
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        command();
    }
    return true;
}

void WhatIfStrip::choose(std::size_t thing) {
    chosen_ = thing;
    refresh();
}

void WhatIfStrip::change(WhatIf::Way way) {
    const std::shared_ptr<const Scene> from = workbench_.now().sharedScene;
    if (!presses_.empty() && *presses_.back().to != *from) {
        presses_.clear();
    }
    const bool more = way == WhatIf::Way::More;
    const bool reverses = way != WhatIf::Way::None && !presses_.empty() &&
                          presses_.back().thing == chosen_ && presses_.back().more != more;
    Scene next = reverses ? *presses_.back().from : *from;
    if (const QString reason =
            reverses ? QString() : things_[chosen_].change(next, workbench_.now(), way);
        !reason.isEmpty()) {
        emit announced(reason);
        return;
    }
    workbench_.apply(
        {tr("Change %1").arg(things_[chosen_].label), [&](Scene& scene) { scene = next; }});
    if (reverses) {
        presses_.pop_back();
    } else if (workbench_.now().sharedScene != from) {
        presses_.push_back({chosen_, more, from, workbench_.now().sharedScene});
    }
}

void WhatIfStrip::refresh() {
    const Snapshot& now = workbench_.now();
    open_->setEnabled(now.presenting);
    open_->setChecked(now.presenting && open_->isChecked());
    putBack_->setEnabled(now.before != nullptr);
    setVisible(now.before || open_->isChecked());
    changes_->setVisible(now.before != nullptr);
    if (now.before) {
        const QStringList changes = WhatIf::changesBetween(*now.before, now.scene());
        changes_->setText(tr("Changed: %1. Dashed is before, and Backspace puts all back.")
                              .toHtmlEscaped()
                              .arg("<b>" + changes.join(" · ").toHtmlEscaped() + "</b>"));
    }
    row_->setVisible(isOpen());
    emit refreshed();
    if (!isOpen()) {
        return;
    }
    const std::vector<BodyId> bodies = now.bodiesInFocus();
    for (std::size_t place = 0; QLabel * cell : std::as_const(cells_)) {
        const WhatIf& thing = things_[place];
        cell->setText(QStringLiteral("%1 %2<br><b>%3</b>")
                          .arg(QString::number(place + 1), thing.label.toHtmlEscaped(),
                               thing.value(InForce::scene(now), bodies).toHtmlEscaped()));
        cell->setBackgroundRole(place == chosen_ ? QPalette::Text : QPalette::Base);
        cell->setForegroundRole(place == chosen_ ? QPalette::Base : QPalette::Text);
        ++place;
    }
}

QString WhatIfStrip::hint() const {
    const auto body = workbench_.now().selectedBody();
    return tr("← → choose   ↑ ↓ change   0 none   N for whom: %1   Tab closes")
        .arg(body ? toQString(workbench_.now().scene()[*body].name).simplified() : tr("all balls"));
}

} // namespace bouncelab
