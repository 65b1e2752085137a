#pragma once

#include "ui/figures/figure.h"

#include <QImage>

#include <functional>

class QPdfWriter;

namespace bouncelab {

class FigureFile {
    Q_DECLARE_TR_FUNCTIONS(FigureFile)

public:
    enum class Format : std::uint8_t { Png, Svg, Pdf };

    static constexpr Range centimetres{5, 100};
    static constexpr Range dotsPerInch{36, 2400};
    static constexpr double mostPixels = 6e7;

    static QStringList suffixes() { return {"png", "svg", "pdf"}; }
    /// From the suffix. Throws InputError if it is none of them.
    static Format formatOf(const QString& path);
    /// Throws InputError if the size, or a PNG's resolution, is past its limit.
    static void checkSize(QSizeF size, Format format, double dpi);

    static QImage imageOf(const Figure& figure, double dpi);
    static void paintOn(QImage& image, const Figure& figure, double dpi);
    static void writePng(const QImage& image, const QString& path);

    /// Paints now, and returns the rest of the work, which any thread may do: it writes the file
    /// whole or throws Failure.
    static std::function<void()> prepare(const Figure& figure, double dpi, const QString& path);

    /// One unit of the painter is then one of a Figure's.
    static void setUp(QPdfWriter& pdf, QSizeF size, const QString& title);
};

} // namespace bouncelab
