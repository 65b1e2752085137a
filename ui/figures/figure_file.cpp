#include "ui/figures/figure_file.h"

#include "core/files/output_file.h"
#include "core/words/errors.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace bouncelab {
namespace {

constexpr int unitsPerInch = 96;
constexpr double cmPerInch = 2.54;

QByteArray svgOf(const Figure& figure) {
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(unitsPerInch);
    svg.setSize(figure.size().toSize());
    svg.setViewBox(QRect({}, svg.size()));
    // Some versions of the generator escape these two and some do not, so they are put in
    // afterwards.
    svg.setTitle("?");
    svg.setDescription("?");
    QPainter painter(&svg);
    figure.paint(painter);
    painter.end();
    QByteArray text = buffer.data();
    text.replace(text.indexOf("?</desc>"), 1, figure.caption().toHtmlEscaped().toUtf8());
    text.replace(text.indexOf("?</title>"), 1, figure.title.toHtmlEscaped().toUtf8());
    // No XML may hold a control character, which a name in a scene file can.
    text.removeIf([](char byte) { return byte >= 0 && byte < ' ' && byte != '\n'; });
    return text;
}

QByteArray pdfOf(const Figure& figure) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    FigureFile::setUp(pdf, figure.centimetres, figure.title);
    QPainter painter(&pdf);
    figure.paint(painter);
    painter.end();
    return buffer.data();
}

} // namespace

FigureFile::Format FigureFile::formatOf(const QString& path) {
    const qsizetype index = suffixes().indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0) {
        throw InputError(
            tr("%1: the name must end in .png, .svg or .pdf, or for a clip .mp4 or .gif")
                .arg(path));
    }
    return static_cast<Format>(index);
}

void FigureFile::checkSize(QSizeF size, Format format, double dpi) {
    if (!centimetres.contains(size.width()) || !centimetres.contains(size.height())) {
        throw InputError(tr("width and height must be between %1 and %2 cm")
                             .arg(centimetres.low)
                             .arg(centimetres.high));
    }
    if (format != Format::Png) {
        return;
    }
    if (!dotsPerInch.contains(dpi)) {
        throw InputError(tr("the resolution must be between %1 and %2 dpi")
                             .arg(dotsPerInch.low)
                             .arg(dotsPerInch.high));
    }
    if (size.width() * size.height() * std::pow(dpi / cmPerInch, 2) > mostPixels) {
        throw InputError(tr("the picture would have more than %1 million pixels; lower the size or "
                            "the resolution")
                             .arg(mostPixels / 1e6));
    }
}

void FigureFile::setUp(QPdfWriter& pdf, QSizeF size, const QString& title) {
    pdf.setResolution(unitsPerInch);
    pdf.setPageLayout({QPageSize(10 * size, QPageSize::Millimeter, {}, QPageSize::ExactMatch),
                       QPageLayout::Portrait,
                       {}});
    pdf.setTitle(title);
    pdf.setCreator("Bounce Lab " + QCoreApplication::applicationVersion());
}

void FigureFile::paintOn(QImage& image, const Figure& figure, double dpi) {
    QPainter painter(&image);
    painter.scale(dpi / unitsPerInch, dpi / unitsPerInch);
    figure.paint(painter);
}

QImage FigureFile::imageOf(const Figure& figure, double dpi) {
    QImage image((figure.centimetres * dpi / cmPerInch).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    paintOn(image, figure, dpi);
    image.setDotsPerMeterX(qRound(100 * dpi / cmPerInch));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

void FigureFile::writePng(const QImage& image, const QString& path) {
    QBuffer png;
    image.save(&png, "PNG");
    writeWhole(path, png.data());
}

std::function<void()> FigureFile::prepare(const Figure& figure, double dpi, const QString& path) {
    const Format format = formatOf(path);
    checkSize(figure.centimetres, format, dpi);
    if (format == Format::Png) {
        return [image = imageOf(figure, dpi), path] { writePng(image, path); };
    }
    return [bytes = format == Format::Svg ? svgOf(figure) : pdfOf(figure), path] {
        writeWhole(path, bytes);
    };
}

} // namespace bouncelab
