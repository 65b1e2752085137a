#pragma once

#include <QAction>
#include <QWidget>

namespace bouncelab {

/// The manual, which is docs/ built into the program, and the About box.
class HelpActions final : public QObject {
    Q_OBJECT

public:
    explicit HelpActions(QWidget& window);

    [[nodiscard]] QList<QAction*> forMenu() const { return menu_; }

private:
    void showManual();
    void showAbout();

    QWidget& window_;
    QList<QAction*> menu_;
};

} // namespace bouncelab
