#include "ui/chart/chart_tabs.h"

#include "ui/chart/energy_plot.h"
#include "ui/chart/quantity_plot.h"
#include "ui/common/actions.h"

#include <QHBoxLayout>
#include <QLabel>

namespace bouncelab {

ChartTabs::ChartTabs(const Document& document, Playback& playback, QWidget* parent)
    : QTabWidget(parent), graph_(new RunChart(document, playback)),
      y_(makeChoice("graph-y", tr("Quantity to plot"), "height")),
      x_(makeChoice("graph-x", tr("Quantity to plot it against"), "t")),
      switch_(makeAction(this, {"other-chart", tr("Other &Chart"), {Qt::Key_C}},
                         [this] { setCurrentIndex((currentIndex() + 1) % count()); })) {
    setDocumentMode(true);
    auto* energy = new RunChart(document, playback);
    energy->setObjectName("energy");
    energy->setAccessibleName(tr("Energy chart"));
    energy->setPlotter(std::make_shared<EnergyPlotter>());
    graph_->setObjectName("graph");
    graph_->setAccessibleName(tr("Graph"));
    addTab(energy, tr("Energy"));
    addTab(graph_, tr("Graph"));

    auto* choices = new QWidget;
    auto* row = new QHBoxLayout(choices);
    row->setContentsMargins(0, 0, 4, 1);
    row->addWidget(y_);
    row->addWidget(new QLabel(tr("against")));
    row->addWidget(x_);
    setCornerWidget(choices);
    choices->hide();
    connect(this, &QTabWidget::currentChanged, choices,
            [this, choices] { choices->setVisible(currentWidget() == graph_); });
    replot();
}

QComboBox* ChartTabs::makeChoice(const char* name, const QString& purpose, const QString& first) {
    auto* choice = new QComboBox;
    choice->setObjectName(name);
    choice->setAccessibleName(purpose);
    choice->setMaxVisibleItems(30);
    for (const Quantity& quantity : Quantity::all()) {
        if (quantity.key == u"number") {
            choice->insertSeparator(choice->count());
        }
        choice->addItem(quantity.title, quantity.key);
    }
    choice->setCurrentIndex(choice->findData(first));
    connect(choice, &QComboBox::currentIndexChanged, this, &ChartTabs::replot);
    return choice;
}

void ChartTabs::replot() {
    graph_->setPlotter(
        std::make_shared<QuantityPlotter>(Quantity::named(x_->currentData().toString()),
                                          Quantity::named(y_->currentData().toString())));
}

} // namespace bouncelab
