#include "core/fitting/curve_fit.h"
#include "core/fitting/extreme_lines.h"
#include "tests/support/suite.h"
#include "tests/support/table_writer.h"

namespace bouncelab::test {

class CurveTest : public QObject {
    Q_OBJECT

    /// With a = 2, b = 0.7 and c = 0.4.
    static double truthOf(CurveKind kind, double x) {
        return std::array{2 + 0.7 * x,
                          0.7 * x,
                          2 + 0.7 * x + 0.4 * x * x,
                          2 * std::pow(x, 0.7),
                          2 * std::exp(0.7 * x),
                          2 - 0.7 * std::exp(-0.4 * x)}
            .at(static_cast<std::size_t>(kind));
    }

    static std::vector<CurvePoint> pointsOn(CurveKind kind, double noise, Dice& dice) {
        std::vector<CurvePoint> points;
        for (int i = 0; i < 15; ++i) {
            const double x = 0.5 + 1.5 * (i % 5);
            points.push_back({x, {truthOf(kind, x) + noise * dice.normal()}});
        }
        return points;
    }

    static void addKinds() {
        QTest::addColumn<int>("place");
        for (int place = 0; const std::string_view key : curveKindKeys) {
            QTest::newRow(std::string(key).c_str()) << place++;
        }
    }

private slots:
    void exactPointsGiveTheirCurve_data() { addKinds(); }
    void exactPointsGiveTheirCurve() {
        QFETCH(int, place);
        const auto kind = static_cast<CurveKind>(place);
        Dice dice(1);
        const FittedCurve curve = FittedCurve::through(pointsOn(kind, 0, dice), kind).value();
        for (std::size_t i = 0; const double truth : {2.0, 0.7, 0.4}) {
            COMPARE_NEAR(curve.parameters().at(i++).value_or(Estimate{truth}).value, truth, 1e-6);
        }
        COMPARE_NEAR(curve.at(3.3).value, truthOf(kind, 3.3), 1e-6);
        COMPARE_NEAR(curve.explained(), 1, 1e-10);
    }

    /// Of 600 intervals, 570 should; three standard deviations are 16.
    void intervalsHoldTheTruth95TimesIn100_data() { addKinds(); }
    void intervalsHoldTheTruth95TimesIn100() {
        QFETCH(int, place);
        const auto kind = static_cast<CurveKind>(place);
        Dice dice(7);
        std::array<int, 4> held{};
        for (int lab = 0; lab < 600; ++lab) {
            const FittedCurve curve =
                FittedCurve::through(pointsOn(kind, 0.01, dice), kind).value();
            const auto holds = [](const Estimate& it, double truth) {
                return std::abs(it.value - truth) <= it.halfInterval() ? 1 : 0;
            };
            for (std::size_t i = 0; const double truth : {2.0, 0.7, 0.4}) {
                const std::optional<Estimate>& own = curve.parameters().at(i);
                held.at(i++) += own ? holds(*own, truth) : lab < 570 ? 1 : 0;
            }
            held[3] += holds(curve.at(4), truthOf(kind, 4));
        }
        for (const int count : held) {
            COMPARE_NEAR(count, 570, 16);
        }
    }

    /// The first of Anscombe's four sets (The American Statistician 27, 1973).
    void aLineAgreesWithAPublishedOne() {
        const std::array x{10, 8, 13, 9, 11, 14, 6, 4, 12, 7, 5};
        const std::array y{8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68};
        std::vector<CurvePoint> points(x.size());
        std::ranges::transform(x, y, points.begin(),
                               [](int a, double b) { return CurvePoint{1.0 * a, {b}}; });
        const FittedCurve line = FittedCurve::through(points, CurveKind::Line).value();
        COMPARE_NEAR(line.parameters()[0].value().value, 3, 0.005);
        COMPARE_NEAR(line.parameters()[1].value().value, 0.5, 0.0005);
        COMPARE_NEAR(line.parameters()[1].value().uncertainty, 0.118, 0.0005);
        COMPARE_NEAR(line.explained(), 0.667, 0.0005);
    }

    void aClockFarFromZeroLosesNoDigits() {
        std::vector<CurvePoint> points;
        points.reserve(30);
        for (int i = 0; i < 30; ++i) {
            points.push_back({86'000 + i / 100.0, {-4.905 * std::pow(i / 100.0, 2)}});
        }
        COMPARE_NEAR(FittedCurve::through(points, CurveKind::Quadratic)
                         .value()
                         .parameters()[2]
                         .value()
                         .value,
                     -4.905, 1e-6);
    }

    void tooFewPointsGiveNoCurve() {
        const std::vector<CurvePoint> two{{1, {1}}, {2, {3}}};
        QVERIFY(!FittedCurve::through(two, CurveKind::Line));
        QVERIFY(FittedCurve::through(two, CurveKind::Proportional));
        QVERIFY(!FittedCurve::through(std::vector<CurvePoint>{{1, {1}}, {1, {2}}, {1, {3}}},
                                      CurveKind::Line));
    }

    void extremeLinesTouchTheEndsOfTheBars() {
        std::vector<BarredPoint> points{{{1, 2}, {0, 0.1}}, {{2, 4}, {0, 0.1}}, {{3, 6}, {0, 0.1}}};
        ExtremeLines lines = extremeLinesOf(points, false).value();
        COMPARE_NEAR(lines.least.slope, (5.9 - 2.1) / 2, 1e-9);
        COMPARE_NEAR(lines.greatest.slope, (6.1 - 1.9) / 2, 1e-9);
        COMPARE_NEAR(extremeLinesOf(points, true).value().greatest.slope, 6.1 / 3, 1e-9);
        // The middle bar now sets a bound.
        points[1].place.y = 4.15;
        lines = extremeLinesOf(points, false).value();
        QVERIFY(lines.throughAll);
        COMPARE_NEAR(lines.least.slope, 4.05 - 2.1, 1e-9);
        points[1].place.y = 5;
        QVERIFY(!extremeLinesOf(points, false).value().throughAll);
        points = {{{1, 2}, {0.1, 0}}, {{3, 6}, {0.1, 0}}};
        COMPARE_NEAR(extremeLinesOf(points, false).value().greatest.slope, 4 / 1.8, 1e-9);
    }
};

const Suite<CurveTest> curveSuite;

} // namespace bouncelab::test

#include "curve_test.moc"
