#pragma once

#include "ui/chart/plot_view.h"
#include "ui/measure/book_charts.h"
#include "ui/state/workbench.h"

class QTabBar;

namespace bouncelab {

/// One chart of the lab book.
class BookChartView : public PlotView {
    Q_OBJECT

public:
    using PlotView::inks;
    using PlotView::setCursorAt;

    void display(const Plot& plot) { display(plot, legendOf(plot)); }
    void display(const Plot& plot, const Legend& legend);

signals:
    void clicked(QPointF pixel);

protected:
    [[nodiscard]] bool hasFuture() const override { return false; }
    void mousePressEvent(QMouseEvent* event) override { emit clicked(placeOf(*event)); }
};

/// Those of some charts that have anything to show, under tabs. The bookmark says which is in
/// front.
class BookChartTabs final : public QWidget {
    Q_OBJECT

public:
    BookChartTabs(Workbench& workbench, QAction* figure);

    void follow(std::initializer_list<std::string_view> keys);

private:
    Workbench& workbench_;
    QTabBar* tabs_;
    BookChartView* chart_;
    /// What the chart was drawn from.
    std::pair<std::shared_ptr<const BookResults>, Bookmark> shown_;
};

/// Gives a tab bar these tabs, and makes no signal of it.
void setTabs(QTabBar& tabs, const QStringList& names, int current);

} // namespace bouncelab
