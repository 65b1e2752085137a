#include "ui/scene/framing.h"

#include "core/analysis/chalk_mark.h"
#include "core/recording/timeline.h"
#include "core/scene/geometry.h"
#include "core/scene/hull.h"
#include "core/scene/shapes.h"
#include "ui/scene/layers.h"
#include "ui/state/lesson_steps.h"

#include <algorithm>

namespace bouncelab {
namespace {

constexpr double lookBack = 2;
/// Wall seconds: long enough for the camera to get there first.
constexpr double lookAhead = 1.2;
/// How much larger than it has to be the frame may grow, to stay still or to hold a surface.
constexpr double frameAllowance = 2.5;

double extentOf(const Box& box) {
    return std::max(box.size().x, box.size().y);
}

Box joined(Box a, const Box& b) {
    a.include(b);
    return a;
}

Box ballsBetween(const Recording& recording, double from, double to) {
    const Scene& scene = recording.scene();
    // A crowd fills its frame at any instant, so it needs fewer of them.
    const std::size_t steps = std::clamp<std::size_t>(400 / scene.bodies.size(), 1, 16);
    Box box;
    for (const BodyId body : scene.bodyIds()) {
        for (std::size_t i = 0; i <= steps; ++i) {
            const double time =
                std::lerp(from, to, static_cast<double>(i) / static_cast<double>(steps));
            box.include(recording.bounds(body, time));
        }
        for (const Apex& apex :
             apexesBetween(recording, body, from, to) | std::views::take(steps)) {
            box.include(recording.bounds(body, apex.time));
        }
    }
    return box;
}

Box withSurfaces(const Scene& scene, const Box& balls) {
    // A ball alone, or at rest, is shown with some room round it.
    constexpr double leastRadii = 12;
    const Body& first = scene.bodies.front();
    const double least = first.shape == Shape::Ball ? leastRadii * first.radius : 2 * first.girth();
    const double allowed = frameAllowance * std::max(extentOf(balls), least);
    Box box = balls;
    for (const Surface& surface : scene.surfaces) {
        const Proximity near = proximity(balls.centre(), 0, surface);
        const Box nearest = boxAround(balls.centre() - near.gap * near.normal);
        const Box whole = joined(boxAround(surface.from), boxAround(surface.to));
        if (!surface.endless && extentOf(joined(balls, whole)) <= allowed) {
            box.include(whole);
        } else if (surface.endless || extentOf(joined(balls, nearest)) <= allowed) {
            box.include(nearest);
        }
    }
    box.high.y = std::max(box.high.y, box.low.y + std::min(least, 2 * least - box.size().x));
    return box;
}

Box frameOfOne(const Recording& recording, double time, double speed) {
    const Scene& scene = recording.scene();
    const Box opening = withSurfaces(scene, ballsBetween(recording, 0, lookBack));
    Box now = ballsBetween(recording, std::max(0.0, time - lookBack), time);
    now.include(ballsBetween(recording, time, time + lookAhead * std::max(1.0, speed)));
    const Box both = joined(opening, now);
    if (extentOf(both) <= frameAllowance * std::max(extentOf(opening), extentOf(now))) {
        return both;
    }
    now = withSurfaces(scene, now);
    now.high.y = std::max(now.high.y, now.low.y + opening.size().y);
    return now;
}

/// A ball, and the flight that has brought it to where it is.
Box frameOfArrival(const Recording& recording, BodyId body, double time) {
    const ImpactList impacts(recording, body);
    const std::size_t past = impacts.countAt(time);
    const double start = past > 1 ? impacts[past - 2].time : 0;
    constexpr int looks = 16;
    Box box;
    for (int i = 0; i <= looks; ++i) {
        box.include(recording.bounds(body, std::lerp(start, time, 1.0 * i / looks)));
    }
    return withSurfaces(recording.scene(), box);
}

Box changedBodiesAt(const Recording& recording, const Scene& before, double time) {
    Box box;
    for (const BodyId body : recording.scene().bodyIds()) {
        if (indexOf(body) >= before.bodies.size() || before[body] != recording.scene()[body]) {
            box.include(recording.bounds(body, time));
        }
    }
    return box;
}

} // namespace

Box frameAt(const Recording& recording, double time, double speed, const Recording* pinned) {
    return joined(frameOfOne(recording, time, speed),
                  pinned != nullptr ? frameOfOne(*pinned, time, speed) : Box{});
}

Box frameOfWhole(const Recording& recording, double time, const Recording* pinned) {
    constexpr int stretches = 12;
    Box balls;
    for (int i = 0; i < stretches; ++i) {
        balls.include(ballsBetween(recording, time * i / stretches, time * (i + 1) / stretches));
    }
    return joined(withSurfaces(recording.scene(), balls),
                  pinned != nullptr ? frameOfWhole(*pinned, std::min(time, pinned->end())) : Box{});
}

std::optional<Box> cameraOf(const LessonStep& step, const Recording& recording) {
    if (!step.camera) {
        return std::nullopt;
    }
    const Box view = joined(boxAround(step.camera->front()), boxAround(step.camera->back()));
    const double moment = std::min(momentOf(step, recording).value_or(0), recording.end());
    const auto isSeen = [&](BodyId body) {
        // Of a rigid body, what matters is where it meets the ground.
        const Body& own = recording.scene()[body];
        const BodyState state = recording.state(body, moment);
        const Box box =
            isElastic(own.shape)
                ? recording.bounds(body, moment)
                : boxAround(hullOf(own, state.position, state.angle).furthestAlong({0, -1}) +
                            Vec2{0, own.girth()});
        return ballOf(step).value_or(body) == body && view.overlaps(box);
    };
    return step.kind == LessonStep::Kind::Question ||
                   std::ranges::any_of(recording.scene().bodyIds(), isSeen)
               ? std::optional(view)
               : std::nullopt;
}

std::optional<Box> frameOfStep(const Recording& recording, std::span<const LessonStep> lesson,
                               std::size_t step, const Recording* pinned) {
    if (const auto view = cameraOf(lesson[step], recording)) {
        return view;
    }
    if (const auto episode = episodeOf(lesson[step], recording)) {
        return frameOfEpisode(recording, *episode);
    }
    if (const auto moment = momentOf(lesson[step], recording);
        moment && explainsABounce(lesson[step])) {
        return joined(frameOfArrival(recording, ballOf(lesson[step]).value_or(BodyId{}), *moment),
                      pinned != nullptr ? changedBodiesAt(recording, pinned->scene(), *moment)
                                        : Box{});
    }
    const double until = lastMomentOf(lesson, recording);
    return until > 0 ? std::optional(frameOfWhole(recording, until, pinned)) : std::nullopt;
}

Box bodiesOfEpisodeAt(const Recording& recording, const Episode& episode, double time) {
    Box box;
    for (const BodyId body : episode.bodies) {
        box.include(episode.within(recording).bounds(body, time));
    }
    return box;
}

Box frameOfEpisode(const Recording& recording, const Episode& episode) {
    Box box;
    for (const double time :
         {episode.contact.low, episode.impact.soft->peakTime, episode.contact.high}) {
        box.include(bodiesOfEpisodeAt(recording, episode, time));
    }
    const double rise = std::max(0.0, 0.4 * box.size().x - box.size().y) / 2;
    box = {box.low - Vec2{0, rise}, box.high + Vec2{0, rise}};
    const double height = box.size().y;
    box.low.y -= 0.16 * height;
    // The view of the chalk from above takes the top of the picture.
    box.high.y += (chalkMarkOf(episode.within(recording), episode.impact) ? 0.8 : 0.06) * height;
    return box;
}

Lens lensFor(const Box& box, QSizeF size, const QMarginsF& margins) {
    const QRectF room = QRectF(QPointF(), size).marginsRemoved(margins);
    const double scale = std::min(std::max(1.0, room.width()) / box.size().x,
                                  std::max(1.0, room.height()) / box.size().y);
    Lens lens{box.centre(), std::clamp(scale, Lens::leastScale, Lens::mostScale), size};
    constexpr double shareBelow = 0.22;
    const double spare = std::max(0.0, room.height() - lens.scale * box.size().y);
    lens.pin({box.centre().x, box.low.y}, {room.center().x(), room.bottom() - shareBelow * spare});
    return lens;
}

Lens lensFor(Box box, QSizeF size, const QFontMetricsF& metrics, const Recording& recording,
             const Overlays& overlays, std::initializer_list<double> times) {
    QMarginsF margins = sceneMargins(metrics);
    if (size.width() < size.height()) {
        margins -= QMarginsF(margins.right(), 0, margins.right(), 0) / 2;
    }
    if (overlays.counter != LessonStep::Counter::None) {
        margins.setTop(margins.top() + counterHeight(metrics));
    }
    margins.setRight(margins.right() + (overlays.bars ? energyBarsWidth(metrics) : 0));
    Lens lens = lensFor(box, size, margins);
    const Scene& scene = recording.scene();
    if (!overlays.arrows || scene.bodies.size() > SceneFrame::crowd) {
        return lens;
    }
    // An arrow's length is in pixels, so it reaches further each time that the view widens.
    for (int round = 0; round < 5; ++round) {
        const QRectF inside = insideRulers(lens, metrics);
        for (const BodyId id : scene.bodyIds()) {
            for (const double time : times) {
                const QLineF arrow = velocityArrowOf(scene, drawnBall(recording, id, time, lens));
                if (inside.contains(arrow.p1()) && !inside.contains(arrow.p2())) {
                    box.include(boxAround(lens.toMetres(arrow.p2())));
                }
            }
        }
        lens = lensFor(box, size, margins);
    }
    return lens;
}

} // namespace bouncelab
