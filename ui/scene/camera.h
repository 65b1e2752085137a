#pragma once

#include "ui/scene/lens.h"

namespace bouncelab {

/// Glides towards the lens it is aimed at, or goes where the user puts it.
class Camera {
public:
    [[nodiscard]] const Lens& lens() const { return now_; }
    [[nodiscard]] bool isGliding() const;

    void aimAt(const Lens& target) { target_ = target; }
    void jumpTo(const Lens& lens) { now_ = midway_ = target_ = lens; }
    void glide(double wallSeconds);

    void zoom(double factor, QPointF fixedPixel);
    void pan(QPointF pixels);

private:
    Lens target_;
    /// The camera chases this, which chases the target: so even its speed never jumps.
    Lens midway_;
    Lens now_;
};

} // namespace bouncelab
