#pragma once

#include "ui/figures/figure.h"

#include <QBuffer>
#include <QPdfWriter>

namespace bouncelab {

/// Sets blocks of plain text, tables and figures one under another on numbered A4 pages.
class ReportPages {
public:
    ReportPages(const QString& title, QString footer);

    void addTitle(const QString& text);
    /// It stays on one page with a few lines, or with a figure of that height.
    void addHeading(const QString& text, double figureCm = 0);
    void addParagraph(const QString& text);
    /// The first row is the heading, which is repeated on each page. The first `wordColumns` are
    /// set to the left and the rest, being numbers, to the right.
    void addTable(const QList<QStringList>& rows, qsizetype wordColumns);
    void addFigure(Figure figure, double heightCm);
    QByteArray finish();

private:
    void addHtml(const QString& html);
    void makeRoom(double height);
    void paintFooter();

    QBuffer buffer_;
    QPdfWriter pdf_;
    QPainter painter_;
    QString footer_;
    double y_;
    int page_ = 1;
};

} // namespace bouncelab
