#include "ui/book/chart_view.h"

#include "ui/book/book_step.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTabBar>

namespace bouncelab {

void BookChartView::display(const Plot& plot, const Legend& legend) {
    setPlot(plot);
    setLegend(legend);
}

void setTabs(QTabBar& tabs, const QStringList& names, int current) {
    const QSignalBlocker quiet(tabs);
    while (tabs.count() != names.size()) {
        tabs.count() < names.size() ? static_cast<void>(tabs.addTab({}))
                                    : tabs.removeTab(tabs.count() - 1);
    }
    for (int i = 0; i < names.size(); ++i) {
        tabs.setTabText(i, QString(names[i]).replace(u'&', "&&"));
    }
    tabs.setCurrentIndex(current);
}

BookChartTabs::BookChartTabs(Workbench& workbench, QAction* figure)
    : workbench_(workbench), tabs_(new QTabBar), chart_(new BookChartView) {
    tabs_->setAccessibleName(tr("Charts"));
    tabs_->setExpanding(false);
    tabs_->setDrawBase(false);
    auto* top = new QHBoxLayout;
    top->addWidget(tabs_, 1);
    top->addWidget(buttonFor(figure));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(chart_, 1);
    connect(tabs_, &QTabBar::currentChanged, this, [this](int tab) {
        workbench_.moveBookmark(
            [key = tabs_->tabData(tab).toString().toStdString()](Bookmark& it) { it.chart = key; });
    });
}

void BookChartTabs::follow(std::initializer_list<std::string_view> keys) {
    const Snapshot& now = workbench_.now();
    if (const std::pair wanted(now.results, now.bookmark);
        std::exchange(shown_, wanted) == wanted) {
        return;
    }
    const std::vector<BookChart> charts =
        now.results ? BookCharts::of({*now.results, now.bookmark}, keys) : std::vector<BookChart>();
    const auto marked = std::ranges::find(charts, now.bookmark.chart, &BookChart::key);
    const auto front = marked != charts.end() ? marked : charts.begin();
    QStringList names;
    std::ranges::transform(charts, std::back_inserter(names), &BookChart::name);
    setTabs(*tabs_, names, static_cast<int>(front - charts.begin()));
    for (int tab = 0; const BookChart& chart : charts) {
        tabs_->setTabData(tab++, chart.key);
    }
    chart_->setAccessibleName(charts.empty() ? tr("Charts") : front->title);
    chart_->display(charts.empty() ? Plot()
                                   : front->plot({*now.results, now.bookmark, chart_->inks()}));
}

} // namespace bouncelab
