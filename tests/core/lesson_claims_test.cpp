#include "core/analysis/episode.h"
#include "core/analysis/quantities.h"
#include "core/analysis/staging.h"
#include "core/files/scene_file.h"
#include "core/lessons/claims.h"
#include "core/lessons/terms.h"
#include "core/recording/timeline.h"
#include "core/scene/knobs.h"
#include "core/scene/shapes.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>

namespace bouncelab::test {

/// A lesson's figures come from its run. What it says in words is checked here, first by
/// the conditions in its own file and then against closed forms.
class LessonClaimsTest : public QObject {
    Q_OBJECT

    static Recording runOf(const char* name) { return recordingOf(builtInScene(name)); }

    /// With the values of its last step.
    static Recording lastRunOf(const char* name) {
        Scene scene = builtInScene(name);
        if (!applySettings(scene, LessonStep(scene.lesson.back()))) {
            throw std::runtime_error(name);
        }
        return recordingOf(scene);
    }

    /// Both count from 1, as in a lesson.
    static Impact hit(const Recording& run, std::size_t ball, std::size_t bounce) {
        return ImpactList(run, static_cast<BodyId>(ball - 1)).seen(bounce - 1);
    }

    static Recording refined(Scene scene, double factor) {
        for (Body& body : scene.bodies) {
            body.masses = factor * static_cast<double>(massCountOf(body));
        }
        return recordingOf(scene);
    }

    static Recording runAt(const Scene& scene, const LessonStep& step) {
        Scene staged = scene;
        if (!applySettings(staged, step)) {
            throw std::runtime_error(step.text);
        }
        return recordingOf(staged);
    }

private slots:
    void galleryListsEverySceneFile() {
        QStringList files = QDir(BOUNCELAB_SOURCE "/resources/scenes").entryList({"*.json"});
        QStringList names = builtInSceneNames();
        files.replaceInStrings(".json", "").sort();
        names.sort();
        QCOMPARE(names, files);
    }

    void noFigureIsTypedIn() {
        for (const QString& name : builtInSceneNames()) {
            for (const LessonStep& step : builtInScene(name).lesson) {
                const QString words = QString::fromStdString(step.text).remove(
                    QRegularExpression(R"(\{.*?\}|1 . e²)"));
                QVERIFY2(!words.contains(QRegularExpression("[0-9]")), step.text.c_str());
            }
        }
    }

    void everyClaimOfEveryLessonHolds_data() {
        QTest::addColumn<QString>("name");
        for (const QString& name : builtInSceneNames()) {
            QTest::addRow("%s", qPrintable(name)) << name;
        }
    }

    void everyClaimOfEveryLessonHolds() {
        QFETCH(const QString, name);
        const Scene scene = builtInScene(name);
        QVERIFY(!Claims::lacksConditions(scene.lesson));
        const Recording plain = recordingOf(scene);
        for (const LessonStep& step : scene.lesson) {
            const auto own =
                step.settings.empty() ? std::nullopt : std::optional(runAt(scene, step));
            const Claims claims(own ? *own : plain, false);
            const auto sentences = claims.sentencesOf(step);
            const auto parts = std::ranges::count(step.condition, ';') + 1;
            QVERIFY2(parts == 1 || parts == std::ssize(sentences), step.text.c_str());
            for (const auto& [text, standing] : sentences) {
                QVERIFY2(standing == Claims::Standing::True, qPrintable(text));
            }
            for (const LessonStep::Answer& answer : step.answers) {
                QVERIFY2((claims.standingOf(answer) == Claims::Standing::True) == answer.right,
                         answer.text.c_str());
            }
            for (const LessonStep::Pointer& pointer : step.pointers) {
                QVERIFY2(claims.holds(pointer.condition), pointer.text.c_str());
            }
        }
    }

    void withNoFrictionOnlyTheSentenceOnFrictionFails() {
        Scene scene = builtInScene("four-balls");
        scene.contact = ContactModel::Smooth;
        const Recording run = recordingOf(scene);
        const Claims claims(run, false);
        for (const auto& [text, standing] : claims.sentencesOf(scene.lesson[2])) {
            QCOMPARE(standing, Claims::Standing::True);
        }
        QCOMPARE(claims.sentencesOf(scene.lesson[3]).at(0).standing, Claims::Standing::False);
    }

    void rightAnswerFollowsTheRun() {
        Scene scene = builtInScene("four-balls");
        scene[ballA].restitution = 1;
        const Recording run = recordingOf(scene);
        const auto& answers = scene.lesson[0].answers;
        QCOMPARE(Claims(run, false).standingOf(answers[0]), Claims::Standing::True);
        QCOMPARE(Claims(run, false).standingOf(answers[3]), Claims::Standing::False);
        QCOMPARE(Claims(run, true).standingOf({"No condition", true}), Claims::Standing::Unchecked);
    }

    void whatIsNoConditionIsRefused() {
        for (const char* bad : {"{1.1.vx-out} >", "{1.1.vx-aut} > 0", "{1.1.t} = 1",
                                "{1.1.t} > 0,5", "speed > 1", "{1.first.t} > 0", "1; ("}) {
            QVERIFY2(!Claims::problemIn(bad).isEmpty(), bad);
        }
        QVERIFY(Claims::problemIn("{1.start.hieght} > 1").contains("hieght"));
        QCOMPARE(Claims::problemIn("near({most.1.t}, {2.start.mass}, 0.1);; has({9.last.x})"),
                 QString());
        const Recording run = runOf("four-balls");
        QVERIFY(!Claims(run, false).holds("{9.1.t} > 0") &&
                Claims(run, false).holds("has({9.1.t}) == 0"));
    }

    void fourBalls() {
        const Recording run = runOf("four-balls");
        for (const std::size_t ball : {1U, 2U, 3U}) {
            QVERIFY(hit(run, ball, 1).nextApex < hit(run, 4, 1).nextApex);
            QVERIFY(hit(run, ball, 1).after.velocity.x > 0);
        }
    }

    void geometricSeries() {
        const Recording run = runOf("geometric-series");
        const double e = run.scene()[ballA].restitution;
        COMPARE_NEAR(*hit(run, 1, 3).nextApex / *hit(run, 1, 2).nextApex, e * e, 1e-12);
        COMPARE_NEAR(*hit(run, 1, 3).flightTime / *hit(run, 1, 2).flightTime, e, 1e-12);
        COMPARE_NEAR(run.impacts().back().time, std::sqrt(4 / g) * (1 + e) / (1 - e), 1e-3);
        COMPARE_NEAR(termOf("1.end.vertical-distance", run).value.value(),
                     2 * (1 + e * e) / (1 - e * e), 1e-6);
    }

    void hopsDownASlope() {
        const Recording run = runOf("slope-hops");
        const auto hop = [&](std::size_t n) {
            return length(hit(run, 1, n + 1).after.position - hit(run, 1, n).after.position);
        };
        COMPARE_NEAR(*hit(run, 1, 2).flightTime, *hit(run, 1, 1).flightTime, 1e-12);
        COMPARE_NEAR(hop(3) / hop(1), 3, 1e-9);
    }

    void spinAndFriction() {
        const Recording spins = runOf("backspin-topspin");
        QVERIFY(hit(spins, 1, 1).after.velocity.x < 0);
        QVERIFY(hit(spins, 3, 1).after.velocity.x > hit(spins, 2, 1).after.velocity.x);
        const Recording regimes = runOf("slide-or-grip");
        COMPARE_NEAR(length(hit(regimes, 1, 1).before.velocity),
                     length(hit(regimes, 2, 1).before.velocity), 1e-9);
        QCOMPARE(hit(regimes, 1, 1).outcome.regime, Regime::Slid);
        QCOMPARE(hit(regimes, 2, 1).outcome.regime, Regime::Gripped);
    }

    void superballs() {
        const Impact back = hit(runOf("superball-retrace"), 1, 1);
        COMPARE_NEAR(length(back.after.velocity + back.before.velocity), 0, 1e-9);
        COMPARE_NEAR(back.after.spin, -back.before.spin, 1e-9);
        COMPARE_NEAR(hit(lastRunOf("superball-retrace"), 1, 1).after.velocity.x, 0, 1e-9);
        const Recording table = runOf("under-table");
        QVERIFY(hit(table, 1, 2).normal.y < 0);
        QVERIFY(hit(table, 1, 2).before.velocity.x > 0 && hit(table, 1, 3).after.velocity.x < 0);
    }

    void surfaces() {
        const Recording courts = runOf("clay-and-grass");
        QVERIFY(hit(courts, 1, 1).after.velocity.x < hit(courts, 2, 1).after.velocity.x);
        QVERIFY(degreesOf(hit(courts, 1, 1).after.velocity) >
                degreesOf(hit(courts, 2, 1).after.velocity));
        const Recording golf = runOf("golf-spin");
        for (const std::size_t ball : {1U, 2U, 3U}) {
            QCOMPARE(hit(golf, ball, 1).outcome.regime, Regime::Gripped);
        }
        QVERIFY(hit(golf, 2, 1).after.spin < hit(golf, 1, 1).after.spin);
    }

    void air() {
        const Recording sizes = runOf("drag-and-size");
        QVERIFY(hit(sizes, 1, 1).time > hit(sizes, 2, 1).time &&
                hit(sizes, 2, 1).time > hit(sizes, 3, 1).time);
        const Recording lift = runOf("topspin-flight");
        QVERIFY(hit(lift, 1, 1).time < hit(lift, 2, 1).time &&
                hit(lift, 2, 1).time < hit(lift, 3, 1).time);
    }

    void superbounce() {
        const Recording run = runOf("superbounce");
        QCOMPARE(run.impacts().front().body, ballB);
        QVERIFY(*hit(run, 1, 1).nextApex > 2 * run.scene()[ballA].position.y);
        // At this gap the basketball has left the floor in time, so soft contact agrees.
        Scene soft = run.scene();
        soft.contact = ContactModel::Soft;
        const Recording squashed = recordingOf(soft);
        QVERIFY(hit(squashed, 2, 1).endTime() < hit(squashed, 1, 1).time);
        COMPARE_NEAR(*hit(squashed, 1, 1).nextApex / *hit(run, 1, 1).nextApex, 1, 0.03);
        // An ideal pair nearly triples the speed, and the lone ball keeps e of it.
        const Recording ideal = lastRunOf("superbounce");
        const double e = ideal.scene().bodies[2].restitution;
        // The upper ball gains in the gap what the lower one loses, so they close at twice the
        // landing speed.
        const double landing = std::sqrt(2 * g);
        const double gained = g * 0.09 / (2 * landing);
        COMPARE_NEAR(hit(ideal, 1, 1).after.velocity.y / hit(ideal, 3, 1).after.velocity.y,
                     (3 * landing - gained) / (e * landing), 0.002);
    }

    void countingPi() {
        Scene scene = builtInScene("counting-pi");
        COMPARE_NEAR(scene[ballB].mass / scene[ballA].mass, 100, 1e-12);
        QCOMPARE(recordingOf(scene).impacts().size(), 31U);
        scene[ballB].mass *= 100;
        QCOMPARE(recordingOf(scene).impacts().size(), 314U);
    }

    void insideTheBounce() {
        const Impact tennis = hit(runOf("force-on-a-ball"), 1, 1);
        QVERIFY(tennis.soft->peakForce > 200 * 0.057 * g);
        const Impact oblique = hit(runOf("friction-reversal"), 1, 1);
        QVERIFY(oblique.soft->reversals > 0 && oblique.soft->velocityOut.tangent < 0);
        const Recording pair = runOf("steel-and-tennis");
        QVERIFY(hit(pair, 1, 1).soft->peakForce > 50 * hit(pair, 2, 1).soft->peakForce);
        COMPARE_NEAR(hit(pair, 1, 1).outcome.impulse.normal /
                         hit(pair, 2, 1).outcome.impulse.normal,
                     1, 0.35);
    }

    void pushEndsWithTheForce() {
        const Recording run = runOf("force-on-a-ball");
        const Impact impact = hit(run, 1, 1);
        const double end =
            impact.time + quantityNamed("push-time")
                              ->read({run.scene(), ballA, impact.time, impact.after, &impact, &run})
                              .value();
        QVERIFY(end < impact.endTime());
        QVERIFY(run.contactsOf(ballA, end - 1e-8).at(0).normalForce > 0);
        QCOMPARE(run.contactsOf(ballA, end + 1e-8).at(0).normalForce, 0);
    }

    void waveCrossesARodAtTheSpeedOfSound() {
        const Recording run = runOf("colliding-rods");
        const Body& rod = run.scene()[ballA];
        const double trip = 2 * std::sqrt(rod.mass / rod.softness.stiffness);
        const Mesh& chain = run.filmOf(ballA)->mesh();
        QCOMPARE(waveFrontIn(chain, true, 2.98 * trip).trips, 2U);
        QCOMPARE(waveFrontIn(chain, true, 3.02 * trip).trips, 3U);
        COMPARE_NEAR(static_cast<double>(waveFrontIn(chain, false, 0.1 * trip).link), 80, 1.5);
    }

    void answersMarkedRightAreRight() {
        const Recording angles = runOf("oblique-bounce");
        QVERIFY(degreesOf(hit(angles, 1, 1).after.velocity) < 45);
        Scene glance = builtInScene("loss-and-angle");
        const double steep = hit(recordingOf(glance), 1, 1).outcome.energyLost;
        glance[ballA].velocity = 10 * directionAt(-10);
        QVERIFY(hit(recordingOf(glance), 1, 1).outcome.energyLost < steep);
        Scene higher = builtInScene("rebound-and-height");
        const double rebound = *hit(recordingOf(higher), 1, 1).nextApex;
        higher[ballA].position.y += 1;
        QVERIFY(*hit(recordingOf(higher), 1, 1).nextApex < 2 * rebound);
        for (const QString& name : builtInSceneNames()) {
            const LessonStep question = builtInScene(name).lesson.at(0);
            QVERIFY2(std::ranges::count(question.answers, true, &LessonStep::Answer::right) == 1 ||
                         question.marker != LessonStep::Marker::None,
                     qPrintable(name));
        }
    }

    void severalContactsAtOnce() {
        const Recording stacks = runOf("superbounce-gap");
        QVERIFY(hit(stacks, 1, 1).time < hit(stacks, 2, 1).endTime());
        QVERIFY(hit(stacks, 3, 1).time > hit(stacks, 4, 1).endTime());
        QVERIFY(*hit(stacks, 3, 1).nextApex > 1.5 * *hit(stacks, 1, 1).nextApex);
        QVERIFY(episodeAt(runOf("trapped-ball"), ballA, 0)->impacts.size() > 10);
    }

    void softSurfaces() {
        // Cross measured 60 rad/s on strings, and 59 on granite.
        for (const ContactModel model : {ContactModel::Grip, ContactModel::Soft}) {
            Scene golf = builtInScene("golf-spin");
            golf.contact = model;
            const Recording run = recordingOf(golf);
            COMPARE_NEAR(hit(run, 1, 1).after.spin, -59.2, 5.9);
            COMPARE_NEAR(hit(run, 3, 1).after.spin, -60, 6);
        }
        const Recording strings = runOf("string-snapback");
        QVERIFY(hit(strings, 1, 1).after.spin < 1.2 * hit(strings, 2, 1).after.spin);
    }

    void rimSlipsWhileTheMiddleGrips() {
        const Recording run = runOf("partial-slip");
        const Impact impact = hit(run, 1, 1);
        const ContactReading late =
            run.contactsOf(ballA, std::lerp(impact.time, impact.endTime(), 0.6)).at(0);
        QVERIFY(!late.slipping && late.gripShare > 0.2 && late.gripShare < 1);
    }

    void everyNumberOfAnElasticLessonHoldsAtHigherResolution() {
        const QRegularExpression placeholder(R"(\{(\d+\.\w+\.[\w-]+)\})");
        for (const QString& name : builtInSceneNames()) {
            const Scene scene = builtInScene(name);
            QString words;
            for (const LessonStep& step : scene.lesson) {
                words += QString::fromStdString(step.text);
            }
            if (massCountOf(scene) == 0 || !words.contains(placeholder)) {
                continue;
            }
            const std::array runs{refined(scene, 1), refined(scene, 2), refined(scene, 4)};
            for (const QRegularExpressionMatch& match : placeholder.globalMatch(words)) {
                for (const Recording& finer : runs) {
                    const double ratio = termOf(match.captured(1), runs[0]).value.value() /
                                         termOf(match.captured(1), finer).value.value();
                    QVERIFY2(std::abs(ratio - 1) < 0.05,
                             qPrintable(name + match.captured() + QString::number(ratio)));
                }
            }
        }
    }

    void restitutionAboveOneHasNoPeak() {
        Scene scene = builtInScene("restitution-above-one");
        double last = 1;
        for (const double incidence : {60, 76, 84, 88}) {
            knobAt(scene, "bodies.0.incidence").value().write(scene, incidence);
            const double e = termOf("1.1.restitution", recordingOf(scene)).value.value();
            QVERIFY(e > std::exchange(last, e));
        }
    }

    void slidingIntoRolling() {
        const Recording run = runOf("slide-to-roll");
        for (const BodyId body : run.scene().bodyIds()) {
            COMPARE_NEAR(run.state(body, run.end()).velocity.x / run.scene()[body].velocity.x,
                         5.0 / 7, 1e-12);
        }
    }
};

const Suite<LessonClaimsTest> lessonClaimsSuite;

} // namespace bouncelab::test

#include "lesson_claims_test.moc"
