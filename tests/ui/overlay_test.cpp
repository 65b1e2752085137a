#include "tests/ui/bench.h"

namespace bouncelab::test {

/// The pinned run, the overlays and the graph.
class OverlayTest : public QObject {
    Q_OBJECT

private slots:
    void pinnedRunStaysAsAGhost() {
        Bench bench(sceneOf({ballAt(1)}));
        Bench::press(Qt::Key_K);
        bench.enter("height", "2");
        QCOMPARE(bench.find<SceneView>().frame().pinned->scene(), sceneOf({ballAt(1)}));
        const auto ghostStart = [&](const char* chart) {
            const auto& series = bench.find<RunChart>(chart).plot().series;
            const auto ghost = std::ranges::find_if(
                series, [](const PlotSeries& each) { return each.look.kind == Look::Kind::Ghost; });
            return ghost == series.end() ? 0 : ghost->points.constFirst().y();
        };
        COMPARE_NEAR(ghostStart("energy"), 0.057 * g, 1e-12);
        Bench::press(Qt::Key_C);
        COMPARE_NEAR(ghostStart("graph"), 1, 1e-12);
        Bench::press(Qt::Key_K);
        QCOMPARE(ghostStart("graph"), 0.0);
    }

    void eachOverlayChangesThePicture() {
        Bench bench;
        bench.enter("clock", "0.8");
        auto& view = bench.find<SceneView>();
        view.setFocus();
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, {80, 100});
        bench.action("follow").trigger();
        const QImage plain = view.grab().toImage();
        for (const Qt::Key key : {Qt::Key_V, Qt::Key_J, Qt::Key_X, Qt::Key_Z}) {
            Bench::press(key);
            QVERIFY(view.grab().toImage() != plain);
            Bench::press(key);
            QCOMPARE(view.grab().toImage(), plain);
        }
    }

    void rulerSnapsToAnApexAndProtractorReadsTheBounce() {
        Scene scene = sceneOf({ballAt(1, {1, 0})});
        scene.contact = ContactModel::Smooth;
        Bench bench(scene);
        auto& view = bench.find<SceneView>();
        Bench::press(Qt::Key_X);
        Bench::press(Qt::Key_P);
        const Lens lens = view.frame().lens;
        const Vec2 apex{bench.time(), 0.64};
        Bench::drag(view.viewport(), lens.toPixels(view.frame().overlays.ruler->back()),
                    lens.toPixels(apex) + QPointF(2, -3));
        COMPARE_NEAR(length(view.frame().overlays.ruler->back() - apex), 0, 1e-12);
        Bench::press(Qt::Key_Z);
        const auto [vertex, normal, out] = view.frame().overlays.protractor.value();
        COMPARE_NEAR(degreesOf(normal - vertex) - degreesOf(out - vertex),
                     std::atan(1 / (0.8 * std::sqrt(2 * g))) / degree, 1e-9);
    }

    void graphPlotsAgainstBounceNumberWithAReadOut() {
        Bench bench(sceneOf({ballAt(2)}));
        Bench::press(Qt::Key_C);
        bench.choose("graph-y", "Next apex (m)");
        bench.choose("graph-x", "Bounce number");
        auto& graph = bench.find<RunChart>("graph");
        for (const QPointF point : graph.plot().series.at(0).points) {
            COMPARE_NEAR(point.y(), 2 * std::pow(0.64, point.x()), 1e-12);
        }
        const QPointF place = graph.drawing().pixelOf({2, 0.8}) + QPointF(2, 0);
        QMouseEvent hover(QEvent::MouseMove, place, graph.mapToGlobal(place), {}, {}, {});
        QApplication::sendEvent(&graph, &hover);
        QCOMPARE(graph.readOut(), "A\nBounce number: 2\nNext apex (m): 0.8192");
    }

    void graphPlotsOneQuantityAgainstAnother() {
        Bench bench(sceneOf({ballAt(2)}, 0.6));
        Bench::press(Qt::Key_C);
        bench.choose("graph-x", "vy (m/s)");
        const QList<QPointF> points = bench.find<RunChart>("graph").plot().series.at(0).points;
        QVERIFY(points.size() > 100);
        for (const QPointF point : points) {
            COMPARE_NEAR(point.y(), 2 - point.x() * point.x() / (2 * g), 1e-12);
        }
    }
};

const Suite<OverlayTest> overlaySuite;

} // namespace bouncelab::test

#include "overlay_test.moc"
