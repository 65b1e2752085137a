#include "core/media/tone_map.h"

#include <QColorSpace>
#include <QColorTransform>

#include <cmath>

namespace bouncelab {
namespace {

/// Against a white sheet, which ITU-R BT.2408 puts at 203 cd/m².
double lightOf(double signal, HdrCurve curve) {
    if (curve == HdrCurve::Pq) {
        const double root = std::pow(signal, 1 / 78.84375);
        return 10'000 / 203.0 *
               std::pow(std::max(0.0, root - 0.8359375) / (18.8515625 - 18.6875 * root),
                        1 / 0.1593017578125);
    }
    const double scene = signal <= 0.5
                             ? signal * signal / 3
                             : (std::exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12;
    return 1000 / 203.0 * std::pow(scene, 1.2);
}

/// The colours of BT.2020. What is brighter than the knee is squeezed in below white.
QColorSpace spaceOf(HdrCurve curve) {
    constexpr double knee = 0.7;
    QList<std::uint16_t> table;
    for (int level = 0; level < 256; ++level) {
        const double light = lightOf(level / 255.0, curve);
        const double shown =
            light < knee ? light : knee + (1 - knee) * std::tanh((light - knee) / (1 - knee));
        table << static_cast<std::uint16_t>(std::lround(65'535 * shown));
    }
    return {{0.3127, 0.3290}, {0.708, 0.292}, {0.170, 0.797}, {0.131, 0.046}, table};
}

} // namespace

void toneMap(QImage& image, HdrCurve curve) {
    static const std::array transforms{
        spaceOf(HdrCurve::Hlg).transformationToColorSpace(QColorSpace::SRgb),
        spaceOf(HdrCurve::Pq).transformationToColorSpace(QColorSpace::SRgb)};
    image.applyColorTransform(transforms.at(static_cast<std::size_t>(curve)));
}

} // namespace bouncelab
