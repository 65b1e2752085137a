#include "core/analysis/staging.h"
#include "core/files/scene_file.h"
#include "core/scene/validation.h"
#include "tests/support/books.h"
#include "tests/support/suite.h"
#include "tests/support/table_writer.h"
#include "tests/support/tracks.h"
#include "ui/editor/scene_edits.h"
#include "ui/state/workbench.h"

#include <QSignalSpy>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace bouncelab::test {

/// The window's state, with no window.
class WorkbenchTest : public QObject {
    Q_OBJECT

    /// The first way in which the parts of a snapshot disagree; null if they do not.
    static const char* flawIn(const Snapshot& now) {
        Scene run = now.scene().withoutNotes();
        if (now.step < now.scene().lesson.size()) {
            applySettings(run, now.stepOrNone());
        }
        const std::size_t bodies = run.bodies.size();
        const std::vector<std::pair<bool, const char*>> rules{
            {!findProblem(now.scene()), "the scene is valid"},
            {now.recording().scene() == run, "the run is of the scene"},
            {now.time >= 0 &&
                 now.time <= std::max(now.recording().end(), now.focus.value_or(Range{}).high),
             "the cursor is within the run"},
            {indexOf(now.selectedBody().value_or(BodyId{})) < bodies, "the selection exists"},
            {!now.step || *now.step < now.scene().lesson.size(), "the step exists"},
            {now.hasFocus() == (now.closeUp != nullptr), "only a close-up has a focus"},
            {!now.closeUp || indexOf(now.closeUp->impact.body) < bodies, "its ball exists"},
            {(now.pinned() != nullptr) == (now.pinnedScene != nullptr), "a pin has its run"},
            {!now.results || now.fitting || now.results->book == now.book,
             "the fit is of the data"},
            {!now.sweep || !now.scene().sweep || now.sweep->plan == now.scene().sweep,
             "the sweep is of the plan"}};
        const auto broken = std::ranges::find(rules, false, &std::pair<bool, const char*>::first);
        return broken != rules.end() ? broken->second : nullptr;
    }

    static void giveAnyCommand(Workbench& bench, Dice& dice) {
        static const ImportedData data = loadData("sample");
        const auto any = static_cast<std::size_t>(dice.upTo(0, 5));
        const auto edit = [&](const std::function<void(Scene&)>& change) {
            bench.apply({"edit", change, any % 2 == 0});
        };
        dice.oneOf<std::function<void()>>(
            {[&] { edit([&](Scene& it) { it[ballA].position.y += dice.between(-1, 1); }); },
             [&] { edit([&](Scene& it) { it.contact = static_cast<ContactModel>(any % 4); }); },
             [&] { edit([&](Scene& it) { it.lesson.resize(std::min(any, it.lesson.size())); }); },
             [&] { edit([](Scene& it) { SceneEdits::remove(it, ballA); }); },
             [&] {
                 bench.editBook({"data", [&](LabBook& book, Bookmark& bookmark) {
                                     bookmark.set = any == 2 ? addSet(book) : bookmark.set;
                                     any > 1 ? static_cast<void>(addTable(book, bookmark.set, data))
                                             : removeSet(book, bookmark.setIn(book).key);
                                 }});
             },
             [&] {
                 bench.moveBookmark([&](Bookmark& it) {
                     it = {any > 2,
                           {},
                           static_cast<SetKey>(any % 2),
                           {static_cast<TableKey>(any), {1, 0}}};
                 });
             },
             [&] {
                 bench.open(
                     {builtInScene(dice.oneOf({"four-balls", "force-on-a-ball", "oblique-bounce",
                                               "loss-and-angle", "slinky-drop"}))},
                     {});
             },
             [&] { bench.undo(); },
             [&] { bench.undo(-1); },
             [&] { bench.select(static_cast<BodyId>(any)); },
             [&] { bench.select({}); },
             [&] { bench.play(); },
             [&] { bench.holdAt(dice.between(-1, 5)); },
             [&] { bench.enterCloseUp(); },
             [&] { bench.leaveCloseUp(); },
             [&] { bench.goToStep(any); },
             [&] { bench.setPinned(any > 1); },
             [&] { bench.watchSweep(any > 1); },
             [&] { bench.loadSweepRun(any); },
             [&] { bench.solveSweep(0.3); },
             [&] { bench.cancelSweep(); },
             [&] { bench.cancelFit(); },
             [&] { bench.cancelRun(); }})();
    }

    static double megabytesInUse() {
#ifdef __GLIBC__
        const struct mallinfo2 heap = mallinfo2();
        return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
#else
        // Only that library tells, so elsewhere the test checks the undoing alone.
        return 0;
#endif
    }

private slots:
    /// Some commands come from within a notification, and results arrive whenever they are ready.
    void everySnapshotAgreesWithItself() {
        Dice dice(static_cast<unsigned>(qEnvironmentVariableIntValue("BOUNCELAB_SEED")));
        Workbench bench({builtInScene("four-balls")});
        QStringList flaws;
        bool notifying = false;
        connect(&bench, &Workbench::changed, this, [&] {
            const Snapshot before = bench.now();
            const char* flaw = std::exchange(notifying, true) ? "no notification interrupts another"
                                                              : flawIn(before);
            if (dice.chance(0.1)) {
                giveAnyCommand(bench, dice);
            }
            const bool moved = bench.now().run != before.run || bench.now().time != before.time;
            flaws << (moved ? "the snapshot holds still" : flaw);
            notifying = false;
        });
        for (int command = 0; command < 1500; ++command) {
            giveAnyCommand(bench, dice);
            if (dice.chance(0.2)) {
                QTest::qWait(dice.upTo(0, 20));
            }
        }
        QVERIFY(flaws.size() > 500);
        flaws.removeAll(QString());
        QVERIFY2(flaws.isEmpty(), qPrintable(flaws.value(0)));
    }

    void aViewMayAnswerAnUndoWithAnEdit() {
        Workbench bench({builtInScene("four-balls")});
        bench.apply({"Change Mass", [](Scene& scene) { scene[ballA].mass = 1; }});
        connect(
            &bench, &Workbench::changed, this,
            [&] { bench.open({builtInScene("oblique-bounce")}, {}); }, Qt::SingleShotConnection);
        bench.undo();
        QVERIFY(bench.now().scene() == builtInScene("oblique-bounce"));
        QVERIFY(bench.history().index() == 0 && !bench.now().modified);
    }

    void aRefusalIsAlwaysAnnounced() {
        Workbench bench({builtInScene("four-balls")});
        const QSignalSpy messages(&bench, &Workbench::announced);
        bench.apply({"Change Mass", [](Scene& scene) { scene[ballA].mass = -1; }});
        QVERIFY(messages.value(0).value(0).toString().startsWith("Change Mass is not possible"));
        QVERIFY(!bench.now().modified);
    }

    void aFitCanBeCancelled() {
        const auto book =
            std::make_shared<const LabBook>(bookOf({TrueDrop().filmed(30, 3, 0.001)}));
        Workbench bench({builtInScene("four-balls"), nullptr, book});
        QVERIFY(bench.now().fitting);
        bench.cancelFit();
        QTest::qWait(200);
        QVERIFY(!bench.now().fitting && !bench.now().results);
        QVERIFY(bench.now().fitFailure.contains("cancelled"));
        int asked = 0;
        QVERIFY(!resultsOf({.book = book, .goOn = [&] { return ++asked < 2; }}));
        QCOMPARE(asked, 2);
    }

    void undoStepsShareTheBodiesThatDidNotChange() {
        Scene crowd = sceneOf({}, 1e-3);
        for (int i = 0; i < 10'000; ++i) {
            crowd.bodies.push_back(ballAt(1));
            crowd.bodies.back().position.x = 0.2 * i;
            crowd.bodies.back().name = std::to_string(i);
        }
        Workbench bench({crowd});
        const auto switchAir = [&](int times) {
            while (times-- > 0) {
                QVERIFY(!bench.apply({"Air", [](Scene& it) {
                                          it.air = it.air ? std::nullopt : std::optional(roomAir);
                                      }}));
            }
        };
        switchAir(6);
        const double before = megabytesInUse();
        switchAir(40);
        // One copy of these bodies is over 3 MB.
        QVERIFY(megabytesInUse() - before < 3);
        switchAir(454);
        QVERIFY2(megabytesInUse() < 300, qPrintable(QString::number(megabytesInUse())));
        bench.undo(bench.history().index());
        QVERIFY(bench.now().scene() == crowd);
    }
};

const Suite<WorkbenchTest> workbenchSuite;

} // namespace bouncelab::test

#include "workbench_test.moc"
