#include "ui/figures/report_pages.h"

#include "ui/figures/figure_file.h"

#include <QAbstractTextDocumentLayout>
#include <QTextDocument>

namespace bouncelab {
namespace {

constexpr QSizeF a4(21, 29.7);
constexpr double pageMargin = 2 * Figure::unitsPerCm;
constexpr double textWidth = a4.width() * Figure::unitsPerCm - 2 * pageMargin;
constexpr double textBottom = a4.height() * Figure::unitsPerCm - pageMargin;
constexpr double blockGap = 6;

QString tableRowHtml(const QStringList& cells, qsizetype wordColumns, const QString& style) {
    QString html = "<tr>";
    for (qsizetype column = 0; column < cells.size(); ++column) {
        html += QStringLiteral("<td align='%1' style='%2'>%3</td>")
                    .arg(column < wordColumns ? "left" : "right", style,
                         cells[column].toHtmlEscaped().replace(u'\n', "<br>"));
    }
    return html + "</tr>";
}

} // namespace

ReportPages::ReportPages(const QString& title, QString footer)
    : pdf_(&buffer_), footer_(std::move(footer)), y_(pageMargin) {
    buffer_.open(QIODevice::WriteOnly);
    FigureFile::setUp(pdf_, a4, title);
    painter_.begin(&pdf_);
}

void ReportPages::addTitle(const QString& text) {
    addHtml("<p style='font-size: 20px; font-weight: bold'>" + text.toHtmlEscaped() + "</p>");
}

void ReportPages::addHeading(const QString& text, double figureCm) {
    const double keptWithIt = std::max(130.0, 40 + figureCm * Figure::unitsPerCm);
    y_ += blockGap;
    makeRoom(keptWithIt);
    addHtml("<p style='font-size: 15px; font-weight: bold'>" + text.toHtmlEscaped() + "</p>");
}

void ReportPages::addParagraph(const QString& text) {
    addHtml("<p>" + text.toHtmlEscaped() + "</p>");
}

void ReportPages::addTable(const QList<QStringList>& rows, qsizetype wordColumns) {
    constexpr double rowHeight = 17;
    for (qsizetype next = 1; next < rows.size();) {
        makeRoom(7 * rowHeight);
        const qsizetype end =
            std::min(rows.size(), next + static_cast<qsizetype>((textBottom - y_) / rowHeight) - 3);
        QString html =
            "<table width='100%' cellspacing='0' cellpadding='2' style='font-size: 10px'>" +
            tableRowHtml(rows[0], wordColumns, "background-color: #dddddd");
        for (; next < end; ++next) {
            html += tableRowHtml(rows[next], wordColumns,
                                 next % 2 == 0 ? "background-color: #f3f3f3" : "");
        }
        addHtml(html + "</table>");
    }
}

void ReportPages::addFigure(Figure figure, double heightCm) {
    figure.centimetres = {textWidth / Figure::unitsPerCm, heightCm};
    makeRoom(figure.size().height());
    painter_.save();
    painter_.translate(pageMargin, y_);
    figure.paint(painter_);
    painter_.restore();
    y_ += figure.size().height() + blockGap;
}

void ReportPages::addHtml(const QString& html) {
    QTextDocument text;
    text.setUseDesignMetrics(true);
    text.setDocumentMargin(0);
    text.setDefaultFont(Figure::font());
    text.setHtml(html);
    text.setTextWidth(textWidth);
    makeRoom(text.size().height());
    painter_.save();
    painter_.translate(pageMargin, y_);
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, Qt::black);
    text.documentLayout()->draw(&painter_, context);
    painter_.restore();
    y_ += text.size().height() + blockGap;
}

void ReportPages::makeRoom(double height) {
    if (y_ + height > textBottom && y_ > pageMargin) {
        paintFooter();
        pdf_.newPage();
        ++page_;
        y_ = pageMargin;
    }
}

void ReportPages::paintFooter() {
    const QRectF line(pageMargin, textBottom + 2 * blockGap, textWidth, 20);
    painter_.setFont(Figure::font());
    painter_.setPen(Inks().label());
    painter_.drawText(line, Qt::AlignLeft, footer_);
    painter_.drawText(line, Qt::AlignRight, QString::number(page_));
}

QByteArray ReportPages::finish() {
    paintFooter();
    painter_.end();
    return buffer_.data();
}

} // namespace bouncelab
