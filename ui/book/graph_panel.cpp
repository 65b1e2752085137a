#include "ui/book/graph_panel.h"

#include "core/graphs/graphs.h"
#include "core/words/messages.h"
#include "ui/book/graph_view.h"
#include "ui/measure/graph_plots.h"
#include "ui/words/graph_sentences.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QTabBar>

namespace bouncelab {

GraphPanel::GraphPanel(Workbench& workbench, const BookCommands& commands, QWidget* beside)
    : workbench_(workbench), tabs_(new QTabBar),
      add_(makeButton("new-graph", tr("New Graph") + " ▾", [this] { offerTables(); })),
      y_(makeAxisField("y-axis", tr("Up the graph"), &Graph::y)),
      x_(makeAxisField("x-axis", tr("Along the graph"), &Graph::x)), curve_(new QComboBox),
      view_(new GraphView(workbench)), residuals_(new BookChartView),
      words_(makePlainLabel("graph-words")) {
    tabs_->setObjectName("graph-tabs");
    tabs_->setAccessibleName(tr("Graphs"));
    tabs_->setExpanding(false);
    tabs_->setDrawBase(false);
    curve_->setObjectName("curve");
    curve_->setAccessibleName(tr("Curve"));
    curve_->addItem(GraphSentences::nameOf(std::nullopt));
    for (const CurveKind kind : idsUpTo<CurveKind>(curveKindKeys.size())) {
        curve_->addItem(GraphSentences::nameOf(kind));
    }
    residuals_->setObjectName("graph-residuals");
    residuals_->setAccessibleName(tr("Residuals"));
    residuals_->setMinimumSize(QSize(12, 8) * fontMetrics().height());
    view_->setMinimumSize(QSize(16, 8) * fontMetrics().height());
    words_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* axes = new QHBoxLayout;
    axes->setSpacing(4);
    axes->addWidget(y_, 1);
    axes->addWidget(new QLabel(tr("against")));
    axes->addWidget(x_, 1);
    axes->addWidget(curve_);
    axes->addWidget(add_);
    axes->addWidget(buttonFor(commands.figure));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(tabs_);
    column->addLayout(axes);
    column->addWidget(makeSplitter(Qt::Horizontal,
                                   makeSplitter(Qt::Horizontal, view_, residuals_, 64), beside, 72),
                      1);
    column->addWidget(words_);
    setFocusProxy(view_);
    connect(tabs_, &QTabBar::currentChanged, this, [this](int tab) {
        const std::string key = tabs_->tabData(tab).toString().toStdString();
        workbench_.finishTyping();
        workbench_.moveBookmark([&key](Bookmark& it) { it.chart = key; });
    });
    connect(curve_, &QComboBox::activated, this, [this](int place) {
        editGraph(workbench_, tr("Change Curve"), [place](Graph& it) {
            it.curve = place > 0 ? std::optional(static_cast<CurveKind>(place - 1)) : std::nullopt;
        });
    });
}

/// A bad formula is kept like any other, so that it can be mended.
QComboBox* GraphPanel::makeAxisField(const char* name, const QString& title,
                                     std::string Graph::* axis) {
    auto* field = new QComboBox;
    field->setObjectName(name);
    field->setAccessibleName(title);
    field->setToolTip(tr("Choose a quantity, or type a formula such as ln(apex) and press Enter."));
    field->setEditable(true);
    field->setInsertPolicy(QComboBox::NoInsert);
    field->setCompleter(nullptr);
    field->setMaxVisibleItems(25);
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field->setMinimumContentsLength(5);
    const auto take = [this, field, axis](const QString& formula) {
        field->lineEdit()->setModified(false);
        editGraph(workbench_, tr("Change Axis"), [&](Graph& it) {
            // The stretch and the place that is read off are values of the old x.
            if (std::exchange(it.*axis, formula.toStdString()) != it.*axis && axis == &Graph::x) {
                it.from = it.to = it.readAt = std::nullopt;
            }
        });
        follow();
    };
    connect(field, &QComboBox::activated, this,
            [field, take](int place) { take(field->itemData(place).toString()); });
    const auto finish = [field, take] {
        if (field->lineEdit()->isModified()) {
            take(field->currentText().simplified());
        }
    };
    connect(field->lineEdit(), &QLineEdit::editingFinished, this, finish);
    connect(&workbench_, &Workbench::typingMustFinish, this, finish);
    return field;
}

void GraphPanel::offerTables() {
    workbench_.finishTyping();
    const std::shared_ptr<const BookResults> results = workbench_.now().results;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const std::optional<Graph> front = Graphs::frontAt(*results, workbench_.now().bookmark);
    const auto offer = [&](const QString& text, const Graph& graph, bool serves) {
        menu->addAction(text, this,
                        [this, graph] {
                            workbench_.editBook(
                                {tr("New Graph"), [&](LabBook& book, Bookmark& bookmark) {
                                     Graphs::store(book, graph);
                                     bookmark.chart = graph.key;
                                 }});
                            y_->setFocus();
                            y_->lineEdit()->selectAll();
                        })
            ->setEnabled(serves);
    };
    const QStringList texts{tr("A Point for Each Frame"), tr("A Point for Each Bounce"),
                            tr("A Point for Each Trial")};
    for (const GraphTable table : {GraphTable::Trials, GraphTable::Bounces, GraphTable::Frames}) {
        const Graph graph = Graphs::another(*results, table, workbench_.now().bookmark);
        offer(texts[static_cast<qsizetype>(table)], graph,
              table == GraphTable::Frames ? graph.trial.has_value() : results->hasE());
    }
    if (front) {
        Graph copy = *front;
        copy.key = Graphs::another(*results, front->of, workbench_.now().bookmark).key;
        offer(tr("A Copy of This Graph"), copy, true);
    }
    menu->setActiveAction(menu->actions().constFirst());
    menu->popup(add_->mapToGlobal(add_->rect().bottomLeft()));
}

void GraphPanel::showFields(const std::optional<Graph>& front) {
    const bool another = std::exchange(typedFor_, front.value_or(Graph()).key) != typedFor_;
    const Showing* showing = workbench_.now().showing.get();
    for (const auto& [field, axis] : {std::pair(y_, &Graph::y), {x_, &Graph::x}}) {
        field->setEnabled(front.has_value());
        if (!another && (field->lineEdit()->isModified() || field->view()->isVisible())) {
            continue;
        }
        const bool whole = field->lineEdit()->hasSelectedText();
        field->clear();
        for (const auto& [name, heading] : showing != nullptr && showing->graph
                                               ? showing->graph->offered
                                               : decltype(GraphResult::offered)()) {
            field->addItem(name + "   " + heading, name);
        }
        field->view()->setMinimumWidth(field->view()->sizeHintForColumn(0) +
                                       2 * fontMetrics().height());
        const QString formula = toQString(front.value_or(Graph()).*axis);
        field->setCurrentIndex(field->findData(formula));
        field->setEditText(formula);
        whole ? field->lineEdit()->selectAll()
              : field->lineEdit()->setCursorPosition(
                    field->hasFocus() ? static_cast<int>(formula.size()) : 0);
    }
    curve_->setEnabled(front.has_value());
    curve_->setCurrentIndex(front && front->curve ? static_cast<int>(*front->curve) + 1 : 0);
}

void GraphPanel::showResult() {
    constexpr qsizetype mostLines = 5;
    const GraphResult none;
    const GraphResult& graph = shown_ && shown_->graph ? *shown_->graph : none;
    const GraphPlots plots(graph, residuals_->inks());
    residuals_->setVisible(graph.graph.residuals && plots.hasResiduals());
    residuals_->display(residuals_->isHidden() ? Plot() : plots.residuals(), {});
    const QStringList lines = GraphSentences(graph).forScreen();
    overflow_ = lines.mid(mostLines);
    words_->setText(lines.mid(0, mostLines).join(u'\n'));
    words_->setVisible(!lines.isEmpty());
    words_->setStyleSheet(graph.fault.isEmpty() ? "" : "font-weight: bold");
}

void GraphPanel::follow() {
    const Snapshot& now = workbench_.now();
    const std::vector<Graph> graphs =
        now.results ? Graphs::at(*now.results, now.bookmark) : std::vector<Graph>();
    const std::optional<Graph> front =
        now.results ? Graphs::frontAt(*now.results, now.bookmark) : std::nullopt;
    QStringList names;
    std::ranges::transform(graphs, std::back_inserter(names),
                           [&](const Graph& it) { return Graphs::nameOf(it, *now.results); });
    setTabs(*tabs_, names, static_cast<int>(std::ranges::find(graphs, front) - graphs.begin()));
    for (int tab = 0; const Graph& graph : graphs) {
        tabs_->setTabData(tab++, toQString(graph.key));
    }
    add_->setEnabled(front.has_value());
    showFields(front);
    view_->follow();
    if (std::exchange(shown_, now.showing) != now.showing) {
        showResult();
    }
}

} // namespace bouncelab
