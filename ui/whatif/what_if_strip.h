#pragma once

#include "ui/whatif/what_if.h"

#include <QAction>
#include <QLabel>

namespace bouncelab {

/// Under the presented scene: what has been changed and, while it is open, the nine things to
/// change.
class WhatIfStrip final : public QWidget {
    Q_OBJECT

public:
    /// The keys that come to `scene` work the strip while it is open.
    WhatIfStrip(Workbench& workbench, QWidget& scene);

    [[nodiscard]] QList<QAction*> forMenu() const { return {open_, putBack_}; }

    [[nodiscard]] bool isOpen() const { return open_->isChecked(); }
    /// Its keys, in a line.
    [[nodiscard]] QString hint() const;

signals:
    void refreshed();
    void announced(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// One press, so that the opposite one can bring back exactly what was there.
    struct Press {
        std::size_t thing;
        bool more;
        std::shared_ptr<const Scene> from;
        std::shared_ptr<const Scene> to;
    };

    /// What the key does; empty if it is not one of the strip's.
    [[nodiscard]] std::function<void()> commandFor(int key);
    void choose(std::size_t thing);
    void change(WhatIf::Way way);
    void refresh();

    Workbench& workbench_;
    std::vector<WhatIf> things_ = WhatIf::all();
    std::size_t chosen_ = 0;
    std::vector<Press> presses_;
    QAction* open_;
    QAction* putBack_;
    QLabel* changes_;
    QWidget* row_;
    QList<QLabel*> cells_;
};

} // namespace bouncelab
