#include "core/media/tone_map.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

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

/// What is brighter than the knee is squeezed in below white.
std::array<float, 256> lightsOf(HdrCurve curve) {
    constexpr double knee = 0.7;
    std::array<float, 256> lights{};
    for (double level = 0; float& shown : lights) {
        const double light = lightOf(level++ / 255, curve);
        shown = static_cast<float>(
            light < knee ? light : knee + (1 - knee) * std::tanh((light - knee) / (1 - knee)));
    }
    return lights;
}

constexpr int brightest = 4095;

std::array<uchar, brightest + 1> srgbLevels() {
    std::array<uchar, brightest + 1> levels{};
    for (double step = 0; uchar & level : levels) {
        const double light = step++ / brightest;
        level = static_cast<uchar>(std::lround(
            255 * (light < 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055)));
    }
    return levels;
}

} // namespace

// Qt 6.4's QColorSpace takes a table of lights, but its transform then leaves the picture as it is.
void toneMap(QImage& image, HdrCurve curve) {
    static const std::array curves{lightsOf(HdrCurve::Hlg), lightsOf(HdrCurve::Pq)};
    static const auto levels = srgbLevels();
    const auto& lights = curves.at(static_cast<std::size_t>(curve));
    const auto levelOf = [](float light) {
        return levels[static_cast<std::size_t>(std::clamp(light, 0.0F, 1.0F) * brightest)];
    };
    for (int y = 0; y < image.height(); ++y) {
        const std::span row(image.scanLine(y), 3 * static_cast<std::size_t>(image.width()));
        for (std::size_t x = 0; x < row.size(); x += 3) {
            const float red = lights[row[x]];
            const float green = lights[row[x + 1]];
            const float blue = lights[row[x + 2]];
            // From the primaries of BT.2020 to those of BT.709, by ITU-R BT.2407.
            row[x] = levelOf(1.6605F * red - 0.5876F * green - 0.0728F * blue);
            row[x + 1] = levelOf(-0.1246F * red + 1.1329F * green - 0.0083F * blue);
            row[x + 2] = levelOf(-0.0182F * red - 0.1006F * green + 1.1187F * blue);
        }
    }
}

} // namespace bouncelab
