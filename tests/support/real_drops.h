#pragma once

#include "core/files/built_in_data.h"
#include "tests/support/table_writer.h"

// Drops as they really are: with air, a contact time, an e that falls with speed and bounces that
// scatter. They are stepped through time, so they share no formula with the fit.
namespace bouncelab::test {

class RealDrop {
public:
    struct Ball {
        /// The deceleration over the speed squared (1/m).
        double drag = 0;
        /// At 1 m/s.
        double contactTime = 0;
        double slowE = 0.85;
        double falloff = 0.01;
        double scatter = 0.004;

        /// One of that kind, which is never quite the preset.
        static Ball like(const std::string& preset, Dice& dice) {
            const Body& body = builtInPresets().ball(preset)->body;
            const double area = std::numbers::pi * body.radius * body.radius;
            // Hertz's contact time.
            const double contact = 3.218 * std::pow(body.mass / body.softness.stiffness, 0.4);
            return {0.602 * body.dragCoefficient * area / body.mass * (1 + 0.05 * dice.normal()),
                    contact * (1 + 0.1 * dice.normal()),
                    preset == "table tennis" ? dice.between(0.92, 0.97) : dice.between(0.78, 0.88),
                    dice.between(0, 0.018)};
        }
        [[nodiscard]] double eAt(double speed) const { return slowE - falloff * speed; }
    };

    RealDrop(const Ball& ball, double height, std::size_t bounces, Dice& dice) : apexes{height} {
        double velocity = 0;
        double heldUntil = 0;
        while (impacts.size() <= bounces) {
            const double time = step * static_cast<double>(heights_.size());
            heights_.push_back(height);
            double left = std::min(step, time + step - heldUntil);
            if (left <= 0) {
                continue;
            }
            const auto accelerationAt = [&ball](double it) {
                return -9.81 - ball.drag * it * std::abs(it);
            };
            const double acceleration =
                accelerationAt(velocity + 0.5 * left * accelerationAt(velocity));
            const double next = height + left * (velocity + 0.5 * left * acceleration);
            if (next < 0) {
                left *= height / (height - next);
                const double speed = -velocity - left * acceleration;
                impacts.push_back(time + left);
                heldUntil = impacts.back() +
                            std::max(step - left, ball.contactTime * std::pow(speed, -0.2));
                velocity = (ball.eAt(speed) + ball.scatter * dice.normal()) * speed;
                apexes.push_back(height = 0);
            } else {
                velocity += left * acceleration;
                apexes.back() = std::max(apexes.back(), height = next);
            }
        }
        apexes.pop_back();
    }

    std::vector<double> impacts;
    /// The first is the drop height.
    std::vector<double> apexes;

    /// Through a camera that looks down on a ball which drifts towards it or away. The scale is
    /// that of a stick as long as the drop, which stands where the ball first lands.
    [[nodiscard]] QByteArray track(Dice& dice) const {
        const double rate = dice.oneOf({30, 60});
        const double lens = dice.between(0.8, 1.5);
        const double distance = dice.between(1.8, 2.8);
        const double drift = dice.between(-0.06, 0.06);
        const double pitch = std::atan2(lens - apexes[0] / 2, distance);
        const auto seenAt = [&](double height, double time) {
            const double below = lens - height;
            const double away = distance + drift * time;
            return (away * std::sin(pitch) - below * std::cos(pitch)) /
                   (away * std::cos(pitch) + below * std::sin(pitch));
        };
        const double scale = apexes[0] / (seenAt(apexes[0], impacts[0]) - seenAt(0, impacts[0]));
        QByteArray text = "t (s),y (m)\n";
        for (int frame = 0; frame / rate < impacts.back(); ++frame) {
            const double time = frame / rate;
            const double y =
                scale * seenAt(heights_.at(static_cast<std::size_t>(time / step)), time);
            text += QByteArray::number(time, 'f', 4) + ',' +
                    QByteArray::number(y + 0.002 * dice.normal(), 'f', 4) + '\n';
        }
        return text;
    }

    [[nodiscard]] QByteArray impactTimes(Dice& dice) const {
        QByteArray text = "Impact time (s)\n";
        for (const double time : impacts) {
            text += QByteArray::number(time + 0.0003 * dice.normal(), 'f', 3) + '\n';
        }
        return text;
    }

    /// By eye, at this many metres over the ball's underside.
    [[nodiscard]] QByteArray heights(Dice& dice, double mark = 0) const {
        QByteArray text = "Height (cm)\n";
        for (const double apex : apexes) {
            const double misreading = apex == apexes[0] ? 0 : 0.7 * dice.normal();
            text += QByteArray::number(100 * (apex + mark) + misreading, 'f', 0) + '\n';
        }
        return text;
    }

private:
    static constexpr double step = 2e-5;

    std::vector<double> heights_;
};

} // namespace bouncelab::test
