// How the instant engine hands balls to a pile and takes them back. A pile has no identity: it is
// gathered anew for each step, so piles merge and split by themselves.

#include "core/engine/instant_engine.h"

#include "core/math/prefetch.h"
#include "core/physics/tolerances.h"

#include <algorithm>
#include <utility>

namespace bouncelab {

void InstantEngine::gather(const Event& event) {
    auto& [members, pairs, exposed] = cluster_;
    members.clear();
    pairs.clear();
    exposed.clear();
    ++gatherings_;
    const auto join = [&](BodyId body) {
        Finding& finding = findings_[indexOf(body)];
        if (finding.gathering != gatherings_) {
            PileMember& member = cluster_.members.emplace_back();
            member.id = body;
            member.moment = momentOf(body, event);
            member.forces.swap(mover(body).forces);
            finding = {gatherings_, static_cast<std::uint32_t>(cluster_.members.size() - 1),
                       member.moment.state.position};
        }
        return finding.place;
    };
    join(event.body);
    join(event.other);
    for (std::uint32_t place = 0; grid_ && place < members.size(); ++place) {
        const BodyId body = members[place].id;
        const Vec2 centre = findings_[indexOf(body)].centre;
        for (const BodyId other : neighboursOf(body)) {
            const Finding& finding = findings_[indexOf(other)];
            const bool joined = finding.gathering == gatherings_;
            if (joined && finding.place <= place) {
                continue;
            }
            const Vec2 apart =
                centre - (joined ? finding.centre
                                 : mover(other).piece.segment.path.at(elapsedAt(other, event)));
            const double reach =
                (1 + tolerance::pileReach) * (way(body).radius + way(other).radius);
            if (dot(apart, apart) <= reach * reach) {
                pairs.emplace_back(place, join(other));
            } else if (!joined) {
                exposed.emplace_back(place, other);
            }
        }
    }
    // Most of those have joined since, by way of another.
    std::erase_if(exposed, [this](const auto& it) {
        return findings_[indexOf(it.second)].gathering == gatherings_;
    });
    exposed.erase(std::ranges::unique(exposed, {}, &Cluster::Exposure::first).begin(),
                  exposed.end());
}

void InstantEngine::stepPile(const Event& event) {
    gather(event);
    Cluster& cluster = cluster_;
    if (isCalm(cluster) && event.kind == Event::Kind::PileStep) {
        putToSleep(cluster);
        return;
    }
    Pile pile(scene_, terrain_, cluster.members, cluster.pairs);
    const double length = pile.step(recording_);
    work_ += pile.work();
    for (std::size_t place = 0; place < cluster.members.size(); ++place) {
        constexpr std::size_t ahead = 2;
        if (place + 2 * ahead < cluster.members.size()) {
            const BodyId later = cluster.members[place + 2 * ahead].id;
            prefetch(mover(later));
            recording_.prefetchHistory(later);
            recording_.prefetchEnds(cluster.members[place + ahead].id);
        }
        PileMember& member = cluster.members[place];
        Mover& ball = mover(member.id);
        ball.piece.segment = member.segment;
        ball.piece.length = length;
        ball.piece.endsStance = true;
        ball.forces = std::move(member.forces);
        ball.held = member.held;
        ball.burst = 0;
        enterPile(member.id);
        queue_.add({event.time(), length,
                    member.held ? Event::Kind::PileStep : Event::Kind::PieceEnd, member.id});
    }
    for (const auto& [place, outsider] : cluster.exposed) {
        watchForOutsiders(cluster.members[place].id);
    }
}

std::span<const BodyId> InstantEngine::neighboursOf(BodyId body) {
    Surroundings& own = surroundings_[indexOf(body)];
    if (!std::exchange(way(body).knowsNeighbours, true)) {
        const std::span<const BodyId> found = grid_->findOverlaps(own.box);
        own.neighbours.assign(found.begin(), found.end());
    }
    return own.neighbours;
}

void InstantEngine::watchForOutsiders(BodyId body) {
    predictPairs(body, 0, mover(body).piece.segment.path, neighboursOf(body));
}

void InstantEngine::enterPile(BodyId body) {
    const Mover& ball = mover(body);
    const bool stays = std::exchange(way(body).pileStep, gatherings_) != 0;
    way(body).windowEnd = ball.piece.length;
    beginPiece(body);
    if (!grid_) {
        return;
    }
    // Most balls of a heap hardly move. A roomy box lasts them many steps, and so do its
    // neighbours.
    constexpr double slack = 0.1;
    const double radius = way(body).radius;
    const Box swept = ball.piece.segment.path.bounds(ball.piece.length);
    const Box& box = surroundings_[indexOf(body)].box;
    const Box needed = swept.grown((1 + tolerance::pileReach) * radius);
    if (!stays || needed.low.x < box.low.x || needed.low.y < box.low.y ||
        needed.high.x > box.high.x || needed.high.y > box.high.y) {
        const std::span<const BodyId> found = placeBox(body, swept.grown(slack * radius));
        surroundings_[indexOf(body)].neighbours.assign(found.begin(), found.end());
        way(body).knowsNeighbours = true;
    }
}

bool InstantEngine::isCalm(const Cluster& cluster) {
    double fastest = 0;
    double fastestBefore = 0;
    bool calm = true;
    for (const PileMember& member : cluster.members) {
        Mover& ball = mover(member.id);
        if (!ball.held) {
            continue;
        }
        const auto& [time, state, lost] = member.moment;
        // A spin that nothing resists goes on in sleep.
        const bool spinsFreely = ball.piece.segment.angle.c[2] == 0;
        const double speed =
            std::max(length(state.velocity),
                     spinsFreely ? 0 : std::abs(state.spin) * scene_[member.id].radius);
        if (speed >= tolerance::slowestRebound) {
            ball.calmSince = Box::infinity;
        } else if (ball.calmSince > time) {
            ball.calmSince = time;
            ball.calmSpeed = speed;
        }
        calm = calm && time - ball.calmSince >= tolerance::calmTime;
        fastest = std::max(fastest, speed);
        fastestBefore = std::max(fastestBefore, ball.calmSpeed);
    }
    // A ball that starts to topple off another is slow, but ever faster.
    if (calm && fastest > std::max(fastestBefore, 100 * tolerance::solverSpeed)) {
        for (const PileMember& member : cluster.members) {
            mover(member.id).calmSince = Box::infinity;
        }
        return false;
    }
    return calm;
}

void InstantEngine::putToSleep(Cluster& cluster) {
    for (PileMember& member : cluster.members) {
        Mover& ball = mover(member.id);
        ball.forces = std::move(member.forces);
        if (!ball.held) {
            continue; // The end of its own piece is still to come.
        }
        const Body& body = scene_[member.id];
        BodyState& state = member.moment.state;
        const Energy before = energyOf(body, state, 0);
        state.velocity = {};
        if (std::abs(state.spin) * body.radius < tolerance::slowestRebound) {
            state.spin = 0;
        }
        member.moment.lost[LossCause::Impact] += before.total() - energyOf(body, state, 0).total();
        ball.piece = {uniformSegment(member.moment, {}, 0)};
        ball.piece.segment.phase = state.spin == 0 ? Phase::Resting : Phase::Sliding;
        enterPile(member.id);
    }
    for (const PileMember& member : cluster.members) {
        if (grid_ && mover(member.id).held) {
            watchForOutsiders(member.id);
        }
    }
}

} // namespace bouncelab
