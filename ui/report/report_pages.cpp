#include "ui/report/report_pages.h"

#include "ui/figures/figure_file.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPdfWriter>
#include <QTextDocument>

namespace bouncelab {
namespace {

constexpr QSizeF a4(21, 29.7);
constexpr double pageMargin = 2 * Figure::unitsPerCm;
constexpr double textWidth = Report::textWidthCm * Figure::unitsPerCm;
constexpr double textBottom = a4.height() * Figure::unitsPerCm - pageMargin;
constexpr double unitsPerPoint = 96.0 / 72;
constexpr double blockGap = 6;

std::unique_ptr<QTextDocument> typeset(const QString& html) {
    auto text = std::make_unique<QTextDocument>();
    text->setUseDesignMetrics(true);
    text->setDocumentMargin(0);
    text->setDefaultFont(Figure::font());
    text->setHtml(html);
    text->setTextWidth(textWidth);
    return text;
}

double heightOfHtml(const QString& html) {
    return typeset(html)->size().height();
}

QString paragraphHtml(const Report::Text& text) {
    const TextLook look = lookOf(text.style);
    return QStringLiteral(
               "<p style='font-size: %1px; font-weight: %2; margin-left: %3px; color: %4'>")
               .arg(qRound(unitsPerPoint * look.points))
               .arg(look.bold ? "bold" : "normal")
               .arg(unitsPerPoint * look.indent)
               .arg(look.colour) +
           text.text.toHtmlEscaped() + "</p>";
}

/// The heading, and then the rows from `first` up to `end`.
QString tableHtml(const Report::Table& table, qsizetype first, qsizetype end) {
    QString html =
        QStringLiteral(
            "<table width='%1%' cellspacing='0' cellpadding='2' style='font-size: 10px'>")
            .arg(qRound(100 * table.share()));
    const QList<double> shares = table.columnShares();
    for (qsizetype row = 0; row < end; row = std::max(row + 1, first)) {
        html += "<tr>";
        for (qsizetype column = 0; column < table.rows[row].size(); ++column) {
            const bool words = table.holdsWords[column];
            html +=
                QStringLiteral("<td width='%1%' ").arg(100 * shares[column]) +
                QStringLiteral("align='%1'  style='background-color: %2; padding-left: %3px; "
                               "white-space: %4'>%5</td>")
                    .arg(words ? "left" : "right",
                         row == 0       ? "#dddddd"
                         : row % 2 == 0 ? "#f3f3f3"
                                        : "#ffffff",
                         words && column > 0 ? "10" : "3", words || row == 0 ? "normal" : "nowrap",
                         table.rows[row][column].toHtmlEscaped().replace(u'\n', "<br>"));
        }
        html += "</tr>";
    }
    return html + "</table>";
}

} // namespace

ReportPages::ReportPages(Report report) : report_(std::move(report)), y_(pageMargin) {
    for (std::size_t i = 0; i < report_.parts.size(); ++i) {
        if (const auto* figure = std::get_if<Figure>(&report_.parts[i])) {
            y_ += blockGap;
            place({0, i}, figure->size().height());
        } else if (const auto* text = std::get_if<Report::Text>(&report_.parts[i])) {
            set(*text);
        } else {
            set(std::get<Report::Table>(report_.parts[i]));
        }
    }
}

QSizeF ReportPages::pageSize() {
    return Figure::unitsPerCm * a4;
}

void ReportPages::set(const Report::Text& text) {
    if (text.style == Report::Text::Style::PageHeading) {
        pages_.emplace_back();
        y_ = pageMargin;
    }
    y_ += unitsPerPoint * lookOf(text.style).gap;
    // A paragraph stays whole, unless it is so long that it would leave much of a page empty.
    constexpr qsizetype longest = 2500;
    for (QString left = text.text; !left.isEmpty();) {
        const qsizetype space = left.lastIndexOf(u' ', std::min(longest, left.size() - 1));
        const qsizetype end = left.size() <= longest ? left.size() : space > 0 ? space : longest;
        const QString html = paragraphHtml({text.style, left.left(end)});
        place({0, html, text.leads()}, heightOfHtml(html));
        left.remove(0, end);
    }
}

void ReportPages::set(const Report::Table& table) {
    constexpr qsizetype fewestTogether = 8;
    constexpr double leastRowHeight = 15;
    y_ += blockGap / 2;
    for (qsizetype next = 1; next < table.rows.size();) {
        makeRoom(heightOfHtml(
            tableHtml(table, next, std::min(table.rows.size(), next + fewestTogether))));
        qsizetype end =
            std::min(table.rows.size(),
                     next + 1 + static_cast<qsizetype>((textBottom - y_) / leastRowHeight));
        double height = 0;
        while ((height = heightOfHtml(tableHtml(table, next, end))) > textBottom - y_ &&
               end > next + 1) {
            end = std::clamp(next + static_cast<qsizetype>(static_cast<double>(end - next) *
                                                           (textBottom - y_) / height),
                             next + 1, end - 1);
        }
        place({0, tableHtml(table, next, end)}, height);
        next = end;
    }
    y_ += blockGap / 2;
}

void ReportPages::makeRoom(double height) {
    std::vector<Piece>& page = pages_.back();
    const auto headings =
        std::ranges::find(page.rbegin(), page.rend(), false, &Piece::leads).base();
    if (y_ + height <= textBottom || headings == page.begin()) {
        return;
    }
    std::vector<Piece> moved(headings, page.end());
    page.erase(headings, page.end());
    const double lift = (moved.empty() ? y_ : moved[0].top) - pageMargin;
    std::ranges::for_each(moved, [lift](Piece& piece) { piece.top -= lift; });
    y_ -= lift;
    pages_.push_back(std::move(moved));
}

void ReportPages::place(Piece piece, double height) {
    makeRoom(height);
    piece.top = std::exchange(y_, y_ + height);
    pages_.back().push_back(std::move(piece));
}

void ReportPages::paint(QPainter& painter, int page, const std::function<bool()>& isWanted) const {
    for (const Piece& piece : pages_.at(static_cast<std::size_t>(page))) {
        painter.save();
        painter.translate(pageMargin, piece.top);
        if (const auto* html = std::get_if<QString>(&piece.content)) {
            QAbstractTextDocumentLayout::PaintContext context;
            context.palette.setColor(QPalette::Text, Qt::black);
            typeset(*html)->documentLayout()->draw(&painter, context);
        } else {
            Figure figure = std::get<Figure>(report_.parts[std::get<std::size_t>(piece.content)]);
            figure.isWanted = isWanted;
            figure.paint(painter);
        }
        painter.restore();
    }
    const QRectF line(pageMargin, textBottom + 2 * blockGap, textWidth, 20);
    painter.setFont(Figure::font());
    painter.setPen(Inks().label());
    painter.drawText(line, Qt::AlignLeft, report_.footer);
    painter.drawText(line, Qt::AlignRight, QString::number(page + 1));
}

QByteArray ReportPages::pdf(const std::function<bool()>& isWanted) const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    FigureFile::setUp(writer, a4, report_.title);
    QPainter painter(&writer);
    for (int page = 0; page < count() && (page == 0 || writer.newPage()); ++page) {
        paint(painter, page, isWanted);
    }
    painter.end();
    return buffer.data();
}

} // namespace bouncelab
