#pragma once

#include "ui/setup/dial.h"

#include <QMenu>

#include <list>
#include <map>

namespace bouncelab {

/// Raises and lowers the values that a lesson varies, one key each, for the selected ball or all.
/// Presses are counted from where each ball began, so as many down as up bring it back, also when
/// a limit has stopped it on the way.
class AdjustActions final : public QObject {
    Q_OBJECT

public:
    explicit AdjustActions(Workbench& workbench);

    void fill(QMenu& menu);

signals:
    void announced(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// How far one ball has been turned by one dial.
    struct Turn {
        double origin = 0;
        int presses = 0;
        /// The ball before the first press, unless something else has since set what the dial sets.
        std::optional<Body> start;
        /// The ball and the dial's reading after the last press.
        Body last;
        double reading = 0;
    };

    struct Turned : Dial {
        std::map<BodyId, Turn> turns{};
    };

    void add(QMenu& menu, const QString& more, const QString& less, Qt::Key key, Dial dial);
    void turn(Turned& dial, int presses);
    /// The ball's turn so far, or a new one if its value has been changed in another way.
    static Turn& resumed(Turned& dial, const Scene& scene, BodyId id);
    [[nodiscard]] QString valuesOf(const Dial& dial, const std::vector<BodyId>& bodies) const;

    Workbench& workbench_;
    LastHeadings headings_;
    std::list<Turned> dials_;
    /// Whether the key is being held down. That adds no presses beyond a limit.
    bool repeating_ = false;
};

} // namespace bouncelab
