#pragma once

#include "ui/setup/dial.h"

namespace bouncelab {

/// One of the things that a class asks about: the planet, the floor, the mass …
struct WhatIf {
    Q_DECLARE_TR_FUNCTIONS(WhatIf)

public:
    enum class Way : std::uint8_t { More, Less, None };

    QString label;
    /// Of those bodies, short enough for the strip.
    std::function<QString(const Scene&, std::span<const BodyId>)> value;
    /// Changes `scene`, which begins as that of `now`. Returns the reason if it cannot.
    std::function<QString(Scene& scene, const Snapshot& now, Way)> change;

    /// In the order of their keys, from 1.
    [[nodiscard]] static std::vector<WhatIf> all();
    /// What differs between the two, in a few words for each thing.
    [[nodiscard]] static QStringList changesBetween(const Scene& before, const Scene& now);

private:
    static WhatIf planet();
    static WhatIf air();
    static WhatIf floor();
    static WhatIf ball();
    /// Doubles and halves it. From zero, it goes to `first`.
    static WhatIf doubling(const Dial& dial, double first);
    static WhatIf restitution();
    static QString changeOf(const Dial& dial, const Scene& before, const Scene& now,
                            std::vector<BodyId> bodies);
};

} // namespace bouncelab
