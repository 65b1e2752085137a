#include "ui/window/presenter.h"

#include "ui/common/actions.h"

#include <QApplication>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

namespace bouncelab {
namespace {

constexpr auto darkKey = "presentation/dark";

QPalette darkPalette() {
    const Inks inks{QColor(0x10, 0x13, 0x17), QColor(0xf2, 0xf4, 0xf6)};
    QPalette palette(inks.ink, inks.shade(0.16F), inks.shade(0.3F), inks.shade(0.04F),
                     inks.shade(0.22F), inks.ink, inks.ink, inks.paper, inks.shade(0.09F));
    palette.setColor(QPalette::AlternateBase, inks.shade(0.07F));
    palette.setColor(QPalette::Highlight, 0x2f6fa8);
    palette.setColor(QPalette::HighlightedText, inks.ink);
    palette.setColor(QPalette::Link, 0x7cbcf0);
    palette.setColor(QPalette::PlaceholderText, inks.shade(0.55F));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, inks.shade(0.45F));
    }
    return palette;
}

} // namespace

Presenter::Presenter(Workbench& workbench, Workspace& workspace, QMainWindow& window)
    : workbench_(workbench), workspace_(workspace), window_(window),
      present_(makeToggle(this, {"present", tr("Presentation &Mode"), {Qt::Key_F5}},
                          [this](bool on) { setOn(on); })),
      dark_(makeToggle(this, {"dark", tr("&Dark Theme"), {Qt::Key_F7}},
                       [this](bool on) {
                           QSettings().setValue(darkKey, on);
                           applyTheme();
                       })),
      strip_(new WhatIfStrip(workbench, workspace.scene())), flash_(new QLabel) {
    dark_->setChecked(QSettings().value(darkKey).toBool());
    if (dark_->isChecked()) {
        applyTheme();
    }
    present_->setIconText(tr("Present"));
    flash_->setObjectName("flash");
    flash_->setTextFormat(Qt::PlainText);
    flash_->setAlignment(Qt::AlignCenter);
    flash_->setWordWrap(true);
    flash_->setAutoFillBackground(true);
    flash_->setMinimumWidth(1);
    flash_->hide();
    constexpr int flashMs = 4000;
    flashTimer_.setSingleShot(true);
    flashTimer_.setInterval(flashMs);
    connect(&flashTimer_, &QTimer::timeout, this, &Presenter::showHint);
    connect(strip_, &WhatIfStrip::announced, this, &Presenter::flash);
    connect(strip_, &WhatIfStrip::refreshed, this, [this] {
        workspace_.setShortOfRoom(strip_->isOpen());
        if (strip_->isOpen() || !flashTimer_.isActive()) {
            showHint();
        }
    });
    workspace.addAtTheFoot(strip_);
    workspace.addAtTheFoot(flash_);
}

bool Presenter::leave() {
    const bool wasOn = isOn();
    if (wasOn) {
        present_->trigger();
    }
    return wasOn;
}

void Presenter::setOn(bool on) {
    const bool explaining = workspace_.isExplaining();
    if (on) {
        panelState_ = window_.saveState();
        windowState_ = window_.windowState();
        hidden_ = {window_.menuBar(), window_.statusBar()};
        for (QWidget* child : window_.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (child->inherits("QToolBar") || child->inherits("QDockWidget")) {
                child->hide();
            }
        }
    }
    for (QWidget* bar : std::as_const(hidden_)) {
        bar->setVisible(!on);
    }
    // Type about a thirtieth of the screen's height can be read from the back of a room.
    const double line = window_.screen()->size().height() / 31.0;
    workspace_.setStage(on ? std::optional(std::max(1.25, line / window_.fontMetrics().height()))
                           : std::nullopt);
    workbench_.setPresenting(on);
    window_.setWindowState(on ? Qt::WindowFullScreen : windowState_);
    workspace_.scene().setFocus();
    flash_->setVisible(on);
    showHint();
    if (!on) {
        window_.restoreState(panelState_);
    }
    workspace_.setExplaining(explaining);
}

void Presenter::applyTheme() {
    QApplication::setPalette(dark_->isChecked() ? darkPalette() : QPalette());
}

void Presenter::flash(const QString& message) {
    if (!isOn()) {
        return;
    }
    flash_->setText(message);
    flash_->setBackgroundRole(QPalette::Text);
    flash_->setForegroundRole(QPalette::Base);
    flashTimer_.start();
}

/// The line stays, so that the scene does not jump with each message.
void Presenter::showHint() {
    flash_->setText(
        strip_->isOpen()
            ? strip_->hint()
            : tr("Page Down goes on.   Tab asks “what if?”   ? shows the keys.   Esc leaves."));
    flash_->setBackgroundRole(QPalette::Base);
    flash_->setForegroundRole(strip_->isOpen() ? QPalette::Text : QPalette::PlaceholderText);
}

} // namespace bouncelab
