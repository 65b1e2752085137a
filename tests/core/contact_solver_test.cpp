#include "core/engine/contact_solver.h"
#include "tests/support/suite.h"

#include <cmath>
#include <utility>
#include <vector>

namespace bouncelab::test {
namespace {

/// Contacts enough to be swept in batches, whose impulses have closed forms.
struct Crush {
    static constexpr std::uint32_t ground = 0;

    std::vector<SolverBall> balls{{}};
    std::vector<SolverContact> contacts;

    std::uint32_t addBall(double mass, Vec2 velocity) {
        constexpr double radius = 0.01;
        balls.push_back({{{}, velocity}, {1 / mass, 2.5 / (mass * radius * radius), radius}});
        return static_cast<std::uint32_t>(balls.size() - 1);
    }
    void touch(std::uint32_t a, std::uint32_t b, Vec2 normal, double friction = 0) {
        SolverContact& contact = contacts.emplace_back(SolverContact{a, b, normal, friction});
        contact.start = velocityAt(contact, balls);
    }
    void addIdlers() {
        for (int i = 0; i < 130; ++i) {
            touch(addBall(1, {}), ground, {0, 1});
        }
    }
};

} // namespace

class ContactSolverTest : public QObject {
    Q_OBJECT

private slots:
    void eachContactOfAColumnStopsAllAboveIt() {
        constexpr std::size_t height = 4;
        Crush crush;
        for (int column = 0; column < 35; ++column) {
            std::uint32_t below = Crush::ground;
            for (std::size_t level = 0; level < height; ++level) {
                const std::uint32_t ball = crush.addBall(2, {0, -1});
                crush.touch(ball, std::exchange(below, ball), {0, 1});
            }
        }
        solveContacts(crush.balls, crush.contacts);
        for (std::size_t i = 0; i < crush.contacts.size(); ++i) {
            COMPARE_NEAR(crush.contacts[i].impulse.normal,
                         2 * static_cast<double>(height - i % height), 1e-5);
        }
    }

    void frictionLeavesFiveSeventhsOfTheSpeedOrReachesItsCap() {
        Crush crush;
        crush.addIdlers();
        const std::uint32_t gripping = crush.addBall(1, {1, -1});
        const std::uint32_t sliding = crush.addBall(1, {1, -1});
        crush.touch(gripping, Crush::ground, {0, 1}, 0.5);
        crush.touch(sliding, Crush::ground, {0, 1}, 0.1);
        solveContacts(crush.balls, crush.contacts);
        COMPARE_NEAR(crush.balls[gripping].state.velocity.x, 5.0 / 7, 1e-6);
        COMPARE_NEAR(crush.balls[sliding].state.velocity.x, 0.9, 1e-6);
    }

    void ballWithMoreContactsThanColoursKeepsTheMomentum() {
        constexpr int count = 150;
        Crush crush;
        const std::uint32_t large = crush.addBall(50, {});
        for (int i = 0; i < count; ++i) {
            crush.touch(crush.addBall(1, {0, -1}), large, {0, 1});
        }
        solveContacts(crush.balls, crush.contacts);
        for (const SolverBall& ball : std::span(crush.balls).subspan(1)) {
            COMPARE_NEAR(ball.state.velocity.y, -count / (count + 50.0), 1e-5);
        }
    }

    void farContactIsHeldWhenAWedgeShootsABallAtIt() {
        // Between two heavy balls that close at ±1 m/s, a light one would leave at about 5 m/s.
        Crush crush;
        const double tilt = std::atan(0.1);
        const std::uint32_t light = crush.addBall(0.02, {});
        crush.addIdlers();
        for (const double side : {-1.0, 1.0}) {
            crush.touch(light, crush.addBall(1, {-side, 0}),
                        {-side * std::cos(tilt), std::sin(tilt)});
        }
        crush.touch(light, Crush::ground, {0, -1});
        crush.contacts.back().leastNormalSpeed = -3.5;
        solveContacts(crush.balls, crush.contacts);
        COMPARE_NEAR(crush.balls[light].state.velocity.y, 3.5, 1e-3);
    }
};

const Suite<ContactSolverTest> contactSolverSuite;

} // namespace bouncelab::test

#include "contact_solver_test.moc"
