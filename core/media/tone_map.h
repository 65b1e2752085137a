#pragma once

#include <QImage>

namespace bouncelab {

/// The two ways in which ITU-R BT.2100 codes light.
enum class HdrCurve : std::uint8_t { Hlg, Pq };

/// Makes an RGB888 picture of high dynamic range look right on an ordinary screen.
void toneMap(QImage& image, HdrCurve curve);

} // namespace bouncelab
