#pragma once

#include "core/math/vec2.h"

#include <QImage>
#include <QPainter>
#include <QProcess>

#include <numbers>
#include <random>

// Films and sounds whose truth is known in closed form. The program `ffmpeg` encodes them.
namespace bouncelab::test {

/// Throws unless it succeeds. `feed` writes its standard input.
inline void runFfmpeg(const QString& words, const QString& output,
                      const std::function<void(QProcess&)>& feed = {}) {
    QProcess ffmpeg;
    ffmpeg.start("ffmpeg", QProcess::splitCommand("-v error -y " + words) << output);
    if (ffmpeg.waitForStarted() && feed) {
        feed(ffmpeg);
    }
    ffmpeg.closeWriteChannel();
    if (!ffmpeg.waitForFinished(600'000) || ffmpeg.exitCode() != 0) {
        throw std::runtime_error("ffmpeg failed: " + ffmpeg.readAllStandardError().toStdString());
    }
}

/// A solid ball that is let go, and grips at its first bounce so that it rolls from then on.
struct TrueBall {
    static constexpr double gravity = 9.81;

    double e = 0.8;
    /// Of its lowest point, and from the picture's left edge (m).
    double height = 1;
    double x = 0.5;
    double vx = 0.25;
    double spin = 0;
    double radius = 0.035;
    double release = 0.2;
    QColor colour{235, 120, 30};
    bool marked = false;

    [[nodiscard]] double fallTime() const { return std::sqrt(2 * height / gravity); }
    [[nodiscard]] double impactTime(int n) const {
        return release + fallTime() * (1 + 2 * e * (1 - std::pow(e, n)) / (1 - e));
    }
    [[nodiscard]] double vxAfter() const { return marked ? (5 * vx - 2 * radius * spin) / 7 : vx; }
    [[nodiscard]] double spinAfter() const { return -vxAfter() / radius; }

    /// A quantity that changes at one rate until the first bounce, and at another after it.
    [[nodiscard]] double travelled(double time, double before, double after) const {
        return before * std::clamp(time - release, 0.0, fallTime()) +
               after * std::max(0.0, time - impactTime(0));
    }

    [[nodiscard]] Vec2 centreAt(double time) const {
        double lowest = height - gravity * std::pow(std::max(0.0, time - release), 2) / 2;
        for (int n = 0; n < 200 && time > impactTime(n); ++n) {
            lowest = gravity * (time - impactTime(n)) * (impactTime(n + 1) - time) / 2;
        }
        return {x + travelled(time, vx, vxAfter()), std::max(0.0, lowest) + radius};
    }
};

struct TrueFilm {
    std::vector<TrueBall> balls{TrueBall{}};
    QSize size{480, 360};
    /// As filmed, and the seconds of real time that it covers.
    double rate = 30;
    double start = 0;
    double seconds = 3;
    /// Of the picture (m).
    double height = 1.4;
    /// The most that the camera moves, in pixels.
    double shake = 0;
    /// Everything happens again after this time.
    double period = 1e9;
    /// Paints whatever else is seen at that time.
    std::function<void(QPainter&, double)> extra = [](QPainter& /*painter*/, double /*time*/) {};

    [[nodiscard]] double pixelsPerMetre() const { return size.height() / height; }
    [[nodiscard]] QPointF pixelOf(Vec2 place) const {
        return {pixelsPerMetre() * place.x, 0.88 * size.height() - pixelsPerMetre() * place.y};
    }

    [[nodiscard]] QImage room() const {
        QImage room(size + QSize(40, 40), QImage::Format_RGB32);
        room.fill(QColor(196, 202, 208));
        QPainter painter(&room);
        painter.setRenderHint(QPainter::Antialiasing);
        std::mt19937 random(1);
        const auto upTo = [&random](int most) {
            return static_cast<int>(random() % static_cast<unsigned>(most));
        };
        for (int i = 0; i < 70; ++i) {
            const QRect patch{upTo(room.width()), upTo(room.height()), 8 + upTo(size.width() / 8),
                              8 + upTo(size.height() / 8)};
            painter.fillRect(patch, QColor{90 + upTo(60), 120 + upTo(60), 150 + upTo(60), 110});
        }
        painter.fillRect(QRectF(0, 20 + 0.88 * size.height(), room.width(), size.height()),
                         QColor(120, 112, 104));
        return room;
    }

    void paintBall(QPainter& painter, const TrueBall& ball, double time) const {
        const QPointF centre = pixelOf(ball.centreAt(time));
        const double radius = pixelsPerMetre() * ball.radius;
        painter.setPen(Qt::NoPen);
        painter.setBrush(ball.colour);
        painter.drawEllipse(centre, radius, radius);
        if (ball.marked) {
            const double angle = ball.travelled(time, ball.spin, ball.spinAfter());
            painter.setPen(QPen(QColor(110, 20, 10), 0.25 * radius, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(centre,
                             centre + 0.8 * radius * QPointF(std::cos(angle), -std::sin(angle)));
        }
    }

    /// `encoding` is ffmpeg's words after the picture's input.
    void write(const QString& path,
               const QString& encoding = "-c:v libx264 -preset ultrafast -crf 20 -pix_fmt yuv420p",
               double playedRate = 0) const {
        const QImage still = room();
        const QString input = QStringLiteral("-f rawvideo -pix_fmt bgr0 -s %1x%2 -r %3 -i - ")
                                  .arg(size.width())
                                  .arg(size.height())
                                  .arg(playedRate > 0 ? playedRate : rate);
        runFfmpeg(input + encoding, path, [&](QProcess& ffmpeg) {
            QImage frame(size, QImage::Format_RGB32);
            for (int i = 0; i < qRound(seconds * rate); ++i) {
                const double time = start + i / rate;
                QPainter painter(&frame);
                painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
                painter.translate(shake * std::sin(7 * time), shake * std::sin(11 * time + 1));
                painter.fillRect(QRectF(-20, -20, still.width(), still.height()), [&] {
                    QBrush brush(still);
                    brush.setTransform(QTransform::fromTranslate(-20, -20));
                    return brush;
                }());
                for (const TrueBall& ball : balls) {
                    paintBall(painter, ball, std::fmod(time, period));
                }
                extra(painter, time);
                painter.end();
                ffmpeg.write(std::bit_cast<const char*>(frame.constBits()), frame.sizeInBytes());
                while (ffmpeg.bytesToWrite() > 0 && ffmpeg.waitForBytesWritten()) {
                }
            }
        });
    }
};

/// A ringing click at each time, ever softer, with an echo of each, a hiss, and clipping.
inline void writeClicks(const QString& path, const std::vector<double>& times, double seconds) {
    constexpr int rate = 44'100;
    std::mt19937 random(2);
    const auto noise = [&random] {
        return static_cast<double>(random()) / std::mt19937::max() - 0.5;
    };
    std::vector<float> samples(static_cast<std::size_t>(seconds * rate));
    std::ranges::generate(samples, [&] { return static_cast<float>(0.004 * noise()); });
    for (double loudness = 2; const double time : times) {
        for (const auto& [delay, share] : {std::pair(0.0, 1.0), {0.023, 0.25}}) {
            const auto first = static_cast<std::size_t>((time + delay) * rate);
            for (std::size_t i = first; i < std::min(samples.size(), first + rate / 5); ++i) {
                const double t = static_cast<double>(i - first) / rate;
                const double click =
                    std::sin(2 * std::numbers::pi * 2300 * t) * std::exp(-t / 0.004) +
                    0.2 * noise() * std::exp(-t / 0.03);
                samples[i] = std::clamp(samples[i] + static_cast<float>(loudness * share * click),
                                        -1.0F, 1.0F);
            }
        }
        loudness *= 0.85;
    }
    runFfmpeg("-f f32le -ar 44100 -i -", path, [&](QProcess& ffmpeg) {
        ffmpeg.write(std::bit_cast<const char*>(samples.data()), std::ssize(samples) * 4);
    });
}

inline std::vector<double> impactTimesOf(const TrueBall& ball, int count, double lateBy = 0) {
    std::vector<double> times(static_cast<std::size_t>(count));
    std::ranges::generate(times, [&, n = 0]() mutable { return ball.impactTime(n++) + lateBy; });
    return times;
}

} // namespace bouncelab::test
