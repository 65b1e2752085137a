#pragma once

#include "ui/editor/last_headings.h"

namespace bouncelab {

/// A number of a ball that keys turn up and down.
struct Dial {
    Q_DECLARE_TR_FUNCTIONS(Dial)

public:
    QString label;
    QString unit;
    /// Of one press.
    double step = 0;
    /// The name under which a lesson's step sets it.
    std::string_view key;
    std::function<double(const Scene&, BodyId)> read;
    /// Stops at the limits.
    std::function<void(Scene&, BodyId, double)> write;
    /// Copies all that `write` may change.
    std::function<void(Body& to, const Body& from)> copy{};
    /// Why the body has no such value, if it has none.
    std::function<QString(const Body&)> lack{};
    /// Follows the new value in the message.
    std::function<QString(const Scene&, BodyId)> remark{};

    [[nodiscard]] static Dial height();
    [[nodiscard]] static Dial spin();
    [[nodiscard]] static Dial launchAngle();
    [[nodiscard]] static Dial launchSpeed(const LastHeadings& headings);
    [[nodiscard]] static Dial restitution();
    [[nodiscard]] static Dial friction();
    [[nodiscard]] static Dial mass();

    /// Those in focus that it turns, from the lowest up, since a ball of a stack can come down only
    /// as far as the one beneath it has. If there are none, `reason` says why.
    [[nodiscard]] std::vector<BodyId> bodiesIn(const Snapshot& now, QString& reason) const;
};

} // namespace bouncelab
