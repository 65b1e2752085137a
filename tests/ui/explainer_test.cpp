#include "core/analysis/worked_bounce.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "tests/ui/bench.h"
#include "ui/common/words.h"
#include "ui/explainer/explainer_view.h"
#include "ui/explainer/solution_text.h"

namespace bouncelab::test {

class ExplainerTest : public QObject {
    Q_OBJECT

    static void expect(const Bench& bench, const QStringList& parts) {
        QString text;
        for (const ExplainerView* view : bench.window.findChildren<ExplainerView*>()) {
            text += view->isVisible() ? view->accessibleDescription() : QString();
        }
        for (const QString& part : parts) {
            QVERIFY2(text.contains(part), qPrintable(part + " in " + text));
        }
    }

private slots:
    void textbookBounceReadsAsInTheTextbook() {
        Bench bench(builtInScene("oblique-bounce"));
        Bench::press(Qt::Key_F4);
        expect(bench, {"7.07 m/s", "3.54 m/s", "63.4°", "7.91 m/s", "10 J to 6.25 J", "37.5 %",
                       "2.12 N s", "✓"});
        Bench::press(Qt::Key_F4, Qt::ShiftModifier);
        expect(bench, {"v′ = 5 m/s", "hide the mistake", "0.707 N s", "the Earth take 2.12 N s"});
    }

    void frictionShowsTheTestThatDecides() {
        Bench bench(builtInScene("slide-or-grip"));
        Bench::press(Qt::Key_F4);
        Bench::press(Qt::Key_N);
        expect(bench, {"To grip takes", "Friction can give", "slides throughout"});
        Bench::press(Qt::Key_N);
        expect(bench, {"so it grips"});
    }

    void slopeIsResolvedAlongItself() {
        Scene scene = sceneOf({ballAt(1, {0, -4})}, 1);
        scene.gravity = 0;
        scene.surfaces[0] = {"slope", {0, 0}, directionAt(-30), true};
        Bench bench(scene);
        Bench::press(Qt::Key_F4);
        expect(bench, {"slopes at 30.0°", "v cos θ = 3.46 m/s", "v sin θ = 2 m/s"});
        Bench::press(Qt::Key_F4, Qt::ShiftModifier);
        // Straight back up at e × 4 m/s, which is 30° from the slope's normal.
        expect(bench, {"Not resolved along the slope", "v′ = 3.2 m/s; θ′ = 30.0°"});
    }

    void workingAgreesWithTheWordsUnderATable() {
        Bench bench(builtInScene("under-table"));
        for (int step = 0; step < 3; ++step) {
            Bench::press(Qt::Key_PageDown);
        }
        const Impact& impact = bench.now().recording().impacts()[1];
        QVERIFY(impact.before.velocity.x > 0 && impact.after.velocity.x < 0);
        expect(bench, {"v sin θ = " + roundedText(impact.before.velocity.x, 3),
                       "/ m = " + roundedText(impact.after.velocity.x, 3)});
    }

    void energyCheckHoldsInEveryInstantLessonAndModel() {
        for (const QString& name : builtInSceneNames()) {
            for (const ContactModel model : idsUpTo<ContactModel>(3)) {
                Scene scene = builtInScene(name);
                if (std::exchange(scene.contact, model) == ContactModel::Soft) {
                    continue;
                }
                const Recording run = recordingOf(scene);
                for (const Impact& impact : run.impacts() | std::views::take(20)) {
                    const WorkedBounce bounce = workBounce(scene, impact);
                    const QString text = SolutionText(scene, bounce).stages(false).join(QString());
                    QVERIFY2(text.contains("✓"), qPrintable(name + text));
                }
            }
        }
    }
};

const Suite<ExplainerTest> explainerSuite;

} // namespace bouncelab::test

#include "explainer_test.moc"
