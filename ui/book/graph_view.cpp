#include "ui/book/graph_view.h"

#include "core/graphs/graphs.h"
#include "ui/measure/graph_plots.h"

#include <QApplication>
#include <QMouseEvent>

namespace bouncelab {
namespace {

FramePlace frameOfPoint(const GraphPoint& point) {
    return point.origin.frame();
}

} // namespace

std::optional<QString> editGraph(Workbench& workbench, const QString& label,
                                 const std::function<void(Graph&)>& change) {
    const Snapshot& now = workbench.now();
    const std::optional<Graph> front =
        now.results ? Graphs::frontAt(*now.results, now.bookmark) : std::nullopt;
    if (!front) {
        return std::nullopt;
    }
    return workbench.editBook({label, [&](LabBook& book, Bookmark& bookmark) {
                                   // While a fit runs, the results are of an earlier book.
                                   const auto stored =
                                       std::ranges::find(book.graphs, front->key, &Graph::key);
                                   Graph graph = stored != book.graphs.end() ? *stored : *front;
                                   const Graph before = graph;
                                   change(graph);
                                   if (graph != before) {
                                       Graphs::store(book, graph);
                                       bookmark.chart = graph.key;
                                   }
                               }});
}

GraphView::GraphView(Workbench& workbench) : workbench_(workbench) {
    setObjectName("graph");
    setFocusPolicy(Qt::StrongFocus);
    workbench.onChange(Change::Frame, this, [this] {
        if (isVisible()) {
            showCursor();
        }
    });
}

const GraphResult* GraphView::graph() const {
    return shown_ && shown_->graph && !shown_->graph->series.empty() ? &*shown_->graph : nullptr;
}

bool GraphView::isAgainstTime() const {
    return graph() != nullptr && graph()->graph.of == GraphTable::Frames &&
           graph()->x.symbol == u"t";
}

void GraphView::follow() {
    if (std::exchange(shown_, workbench_.now().showing) != workbench_.now().showing) {
        restyle();
    }
    showCursor();
}

void GraphView::restyle() {
    const Plot plot = graph() != nullptr ? GraphPlots(*graph(), inks()).plot() : Plot();
    setAccessibleName(graph() != nullptr ? Graphs::titleOf(*graph()) : tr("Graph"));
    display(plot, GraphPlots::legendFor(plot));
}

void GraphView::showCursor() {
    marks_.clear();
    const std::optional<FramePlace> frame = workbench_.now().frame;
    for (const GraphSeries& series :
         graph() != nullptr && frame && graph()->graph.of != GraphTable::Trials
             ? std::span(graph()->series)
             : std::span<const GraphSeries>()) {
        const auto point = lastUpTo(series.points, *frame, frameOfPoint);
        if (const auto place = point != series.points.end()
                                   ? GraphPlots(*graph()).placeOf(point->place)
                                   : std::nullopt) {
            marks_ << *place;
        }
    }
    setCursorAt(isAgainstTime() && !marks_.isEmpty() ? std::optional(marks_[0].x()) : std::nullopt);
}

void GraphView::paintEvent(QPaintEvent* event) {
    BookChartView::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(inks().ink, 1.5));
    for (const QPointF mark : std::as_const(marks_)) {
        painter.drawEllipse(drawing().pixelOf(mark), 6, 6);
    }
    if (drag_ && std::abs(drag_->dx()) >= QApplication::startDragDistance()) {
        QColor band = rotationalColour;
        band.setAlphaF(0.3F);
        const QRectF area = drawing().area();
        painter.fillRect(
            QRectF(drag_->x1(), area.top(), drag_->dx(), area.height()).normalized() & area, band);
    }
}

const GraphPoint* GraphView::pointNear(QPointF pixel) const {
    const GraphPoint* nearest = nullptr;
    double least = Box::infinity;
    // Against time, only how far along the pointer is matters.
    const double upright = isAgainstTime() ? 0 : 1;
    for (const GraphSeries& series :
         graph() != nullptr ? std::span(graph()->series) : std::span<const GraphSeries>()) {
        const GraphPlots plots(*graph());
        for (const GraphPoint& point : series.points) {
            const auto place = plots.placeOf(point.place);
            const QPointF way = place ? drawing().pixelOf(*place) - pixel : QPointF(1e9, 0);
            if (const double distance = way.x() * way.x() + upright * way.y() * way.y();
                distance < least) {
                least = distance;
                nearest = &point;
            }
        }
    }
    return nearest;
}

void GraphView::goTo(const GraphPoint* point) {
    if (point != nullptr && point->origin.frame().row != SIZE_MAX) {
        workbench_.moveToFrame(point->origin.frame());
    }
}

void GraphView::choose(Range stretch, double step) {
    const double digits = std::pow(10.0, std::ceil(-std::log10(step)));
    if (!std::isfinite(digits * (stretch.high - stretch.low)) || !graph()->x.categories.isEmpty()) {
        return;
    }
    editGraph(workbench_, tr("Choose a Stretch"), [&](Graph& it) {
        it.from = std::floor(digits * stretch.low) / digits;
        it.to = std::ceil(digits * stretch.high) / digits;
        it.curve = it.curve.value_or(it.y == "height" && isAgainstTime() ? CurveKind::Quadratic
                                                                         : CurveKind::Line);
    });
}

void GraphView::chooseFlightOf(const GraphPoint* point) {
    if (point == nullptr || !isAgainstTime()) {
        return;
    }
    const auto flight =
        std::ranges::equal_range(graph()->series[0].points, point->origin.flight, {},
                                 [](const GraphPoint& it) { return it.origin.flight; });
    if (flight.size() > 1) {
        const Range times{flight.front().place.x, flight.back().place.x};
        choose(times, (times.high - times.low) / static_cast<double>(4 * flight.size()));
    }
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        drag_ = QLineF(event->position(), event->position());
    }
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    if (drag_) {
        drag_->setP2(event->position());
    }
    BookChartView::mouseMoveEvent(event);
}

void GraphView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<QLineF> drag = std::exchange(drag_, std::nullopt);
    update();
    if (!drag || graph() == nullptr) {
        return;
    }
    if (std::abs(event->position().x() - drag->x1()) < QApplication::startDragDistance()) {
        return goTo(pointNear(event->position()));
    }
    const auto xAt = [this](double pixel) {
        return GraphPlots(*graph()).xAt(drawing().valueAt({pixel, 0}).x());
    };
    const auto [left, right] = std::minmax({drag->x1(), event->position().x()});
    choose({xAt(left), xAt(right)}, 2 * (xAt(left + 1) - xAt(left)));
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
    chooseFlightOf(pointNear(event->position()));
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (graph() == nullptr || graph()->series[0].points.empty()) {
        return BookChartView::keyPressEvent(event);
    }
    const std::vector<GraphPoint>& points = graph()->series[0].points;
    const std::optional<FramePlace> frame = workbench_.now().frame;
    const std::ptrdiff_t place =
        frame ? (lastUpTo(points, *frame, frameOfPoint) - points.begin()) % std::ssize(points) : 0;
    const std::map<int, std::ptrdiff_t> steps{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1},     {Qt::Key_Down, -10},
        {Qt::Key_Up, 10},   {Qt::Key_Home, -place}, {Qt::Key_End, std::ssize(points)}};
    if (steps.contains(key)) {
        goTo(&points[static_cast<std::size_t>(
            std::clamp<std::ptrdiff_t>(place + steps.at(key), 0, std::ssize(points) - 1))]);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        chooseFlightOf(&points[static_cast<std::size_t>(place)]);
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        editGraph(workbench_, tr("Choose a Stretch"),
                  [](Graph& it) { it.from = it.to = std::nullopt; });
    } else {
        BookChartView::keyPressEvent(event);
    }
}

} // namespace bouncelab
