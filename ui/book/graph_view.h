#pragma once

#include "ui/book/chart_view.h"

namespace bouncelab {

/// Changes the graph that is on show, if there is one. Returns any refusal.
std::optional<QString> editGraph(Workbench& workbench, const QString& label,
                                 const std::function<void(Graph&)>& change);

/// The graph that is on show. A click or an arrow key moves the cursor, a drag chooses a stretch
/// and a double click a whole flight.
class GraphView final : public BookChartView {
    Q_OBJECT

public:
    explicit GraphView(Workbench& workbench);

    void follow();
    /// The points that the cursor is on, in the plot's units.
    [[nodiscard]] const QList<QPointF>& marks() const { return marks_; }

protected:
    void restyle() override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Null unless one is drawn.
    [[nodiscard]] const GraphResult* graph() const;
    [[nodiscard]] bool isAgainstTime() const;
    [[nodiscard]] const GraphPoint* pointNear(QPointF pixel) const;
    void showCursor();
    void goTo(const GraphPoint* point);
    /// Rounded outward to a step that is no more than `step`.
    void choose(Range stretch, double step);
    void chooseFlightOf(const GraphPoint* point);

    Workbench& workbench_;
    std::shared_ptr<const Showing> shown_;
    QList<QPointF> marks_;
    /// In pixels: where the button went down, and where the pointer is.
    std::optional<QLineF> drag_;
};

} // namespace bouncelab
