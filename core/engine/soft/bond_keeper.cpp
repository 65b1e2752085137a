#include "core/engine/soft/bond_keeper.h"

#include "core/math/roots.h"
#include "core/physics/tolerances.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace bouncelab {
namespace {

/// The time within [0, length] at which the curve is highest.
double timeOfTop(const Polynomial<4>& curve, double length) {
    double best = curve(length) > curve(0) ? length : 0;
    for (const double turn : turningPoints(curve.c, length)) {
        best = curve(turn) > curve(best) ? turn : best;
    }
    return best;
}

void addToTally(Bond& bond, const BondCourse& course, double start, double elapsed) {
    const ContactPiece& piece = course.piece;
    ImpactOutcome& outcome = bond.impact.outcome;
    SoftImpact& tally = bond.tally;
    outcome.impulse = outcome.impulse + ContactVector{piece.normalForce.integral()(elapsed),
                                                      piece.frictionForce.integral()(elapsed),
                                                      course.couple.integral()(elapsed)};
    const ContactVector lost = valuesAt(course.lost, elapsed);
    outcome.energyLost += dot(lost, {1, 1, 1});
    tally.normalLoss += lost.normal;
    tally.duration += elapsed;
    tally.offsetMoment += piece.atStart.offset() * piece.normalForce.integral()(elapsed);
    if (const double top = timeOfTop(piece.normalForce, elapsed);
        piece.normalForce(top) > tally.peakForce) {
        tally.peakForce = piece.normalForce(top);
        tally.peakTime = start + top;
    }
    tally.peakDepth = std::max(tally.peakDepth, piece.depth(timeOfTop(piece.depth, elapsed)));
    tally.bottomedOut = bond.law.bottomsOutAt(tally.peakDepth);

    constexpr double noticed = 1e-4;
    const double friction = piece.frictionForce(elapsed);
    if (std::abs(friction) > noticed * tally.peakForce) {
        tally.reversals += friction * bond.frictionSense < 0 ? 1 : 0;
        bond.frictionSense = friction;
    }
    // The dashpot lets every contact stick for its first instants, so those do not count.
    const bool gripsLate = !piece.atStart.slipping && course.depthRate(0) < 0 &&
                           piece.normalForce(elapsed) > noticed * tally.peakForce;
    if (outcome.regime == Regime::Slid && (gripsLate || tally.reversals > 0)) {
        outcome.regime = Regime::Gripped;
    }
    ++bond.steps;
}

/// The force that changes the rate of a bond's depth, as a share of its normal force.
double imbalanceOf(const Bond& bond, const BondCourse& course, double elapsed) {
    const double normal = course.piece.normalForce(elapsed);
    const double net =
        std::abs(course.depthRate.derivative()(elapsed)) / bond.law.compliance.normal;
    return normal > 0 ? net / normal : Box::infinity;
}

bool hasStoppedBouncing(const Bond& bond, const BondCourse& course, double elapsed,
                        bool lightlyLoaded) {
    const double rate = course.depthRate(elapsed);
    const bool fallsBack = course.depthRate(0) < 0 && rate >= 0 && lightlyLoaded;
    const bool creeps = std::abs(rate) < tolerance::slowestRebound &&
                        imbalanceOf(bond, course, elapsed) < tolerance::calmShare;
    return fallsBack || creeps;
}

/// An oval works its footprint as it rocks, the more the flatter its side is than a circle.
double rockingArmOf(const Body& body) {
    const auto [narrow, wide] = std::minmax(body.semiAxes.x, body.semiAxes.y);
    return narrow > 0 ? wide * wide / narrow - narrow : 0;
}

} // namespace

void BondKeeper::join(Group& group, const Site& site) {
    const Scene& scene = world_.scene;
    Bond bond{.site = site, .first = group.placeOf(site.body)};
    const auto* other = std::get_if<BodyId>(&site.other);
    if (other != nullptr) {
        bond.second = group.placeOf(*other);
    }
    bond.site = world_.sites.followed(site, group.members[bond.first].state);
    const SeriesSpring spring = springOf(scene, site);
    bond.law.spring = spring.softness;
    bond.firstShare = spring.firstShare;
    bond.law.lever =
        std::min(leverOf(scene[site.body]), leverOf(scene[other != nullptr ? *other : site.body]));
    bond.law.room = roomAt(scene, site);
    bond.law.rockingArm =
        rockingArmOf(scene[site.body]) + (other != nullptr ? rockingArmOf(scene[*other]) : 0);
    bond.slack = group.touchOf(world_, bond).gap;
    fitLaw(group, bond);

    const double approach = -group.velocityOf(world_, bond).normal;
    const bool quiet = std::ranges::all_of(
        group.bonds, [](const Bond& each) { return each.stage == Bond::Stage::Lasting; });
    // A swaying heap's touches would each rouse all of it, and it would never settle.
    const double slowest = group.isHeap() ? tolerance::swaySpeed : tolerance::slowestRebound;
    if (approach >= slowest || (quiet && scene.gravity == 0)) {
        open(group, bond, Bond::Stage::Struck);
        if (bond.law.friction > 0 &&
            (scene[site.body].partialSlip || (other != nullptr && scene[*other].partialSlip))) {
            bond.footprint = std::make_shared<Footprint>(
                bond.law, approach, scene.gravity / bond.law.compliance.normal);
        }
        for (Bond& each : group.bonds) {
            if (each.stage == Bond::Stage::Lasting) {
                open(group, each, Bond::Stage::Roused);
            }
        }
    } else if (!quiet) {
        open(group, bond, Bond::Stage::Roused);
    }
    // The force starts with a kink, over which a step's error goes about with its square.
    // In a heap most are too slight to matter, and the error control finds the others.
    const double firstShare = group.isHeap() ? 1 : std::sqrt(group.toleranceIn(scene));
    group.nextStep = std::min(
        group.nextStep, firstShare * contactTimeOf(bond.law.spring, 1 / bond.law.compliance.normal,
                                                   std::max(approach, tolerance::slowestRebound)));
    group.balanced = false;
    group.bonds.push_back(std::move(bond));
}

/// To the bond's stage, and to the surface and the speed of approach that it now has.
void BondKeeper::fitLaw(const Group& group, Bond& bond) const {
    const Scene& scene = world_.scene;
    const Body& body = scene[bond.site.body];
    const Coefficients pair = std::visit(
        [&](auto id) { return coefficientsOf(body, scene[id], scene.contact); }, bond.site.other);
    const double approach = std::max(0.0, -group.velocityOf(world_, bond).normal);
    SoftLaw& law = bond.law;
    law.compliance =
        complianceAt(group.touchOf(world_, bond), mobilityOf(body),
                     bond.second ? mobilityOf(scene[group.members[*bond.second].id]) : Mobility{});
    law.dampingRatio = dampingRatioFor(pair.restitutionAt(approach));
    law.friction = pair.friction;
    law.offset = bond.stage == Bond::Stage::Struck ? pair.impactOffset : pair.rollingOffset;
    law.settles = bond.stage == Bond::Stage::Lasting;
}

void BondKeeper::open(const Group& group, Bond& bond, Bond::Stage stage) {
    bond.stage = stage;
    bond.steady = bond.rolls = false;
    bond.steps = 0;
    bond.frictionSense = 0;
    fitLaw(group, bond);
    bond.ticket = log_.open(group.time);
    const BodyState& state = group.members[bond.first].state;
    bond.impact = {group.time,
                   bond.site.body,
                   bond.site.other,
                   group.touchOf(world_, bond).normal,
                   state,
                   state,
                   {{}, 0, bond.law.friction > 0 ? Regime::Slid : Regime::Smooth}};
    bond.tally = {.velocityIn = group.velocityOf(world_, bond),
                  .otherBefore = group.otherStateOf(bond),
                  .feature = bond.site.feature};
}

void BondKeeper::close(const Group& group, Bond& bond, const Leg& leg, double elapsed,
                       bool parted) {
    SoftImpact& tally = bond.tally;
    tally.parted = parted;
    bond.impact.after = leg.segments[bond.first].stateAfter(elapsed);
    tally.otherAfter = bond.second ? leg.segments[*bond.second].stateAfter(elapsed) : BodyState{};
    tally.velocityOut =
        velocityAt(world_.sites.touchAt(bond.site, bond.impact.after, tally.otherAfter),
                   bond.impact.after, tally.otherAfter);
    const bool blow = parted && tally.velocityOut.normal > tolerance::slowestRebound &&
                      tally.peakForce > tolerance::blowLoads * group.weightIn(world_.scene);
    if (blow || (bond.stage == Bond::Stage::Struck &&
                 -tally.velocityIn.normal > tolerance::slowestListed)) {
        bond.impact.soft = std::make_shared<const SoftImpact>(tally);
        log_.close(bond.ticket, std::exchange(bond.impact, {}));
    } else {
        log_.close(bond.ticket, std::nullopt);
    }
}

void BondKeeper::advance(Group& group, const Leg& leg, double elapsed) {
    const double start = std::exchange(group.time, group.time + elapsed);
    for (std::size_t i = 0; i < group.members.size(); ++i) {
        group.members[i].state = leg.segments[i].stateAfter(elapsed);
        group.members[i].lost = leg.segments[i].lossesAfter(elapsed);
    }
    for (Bond& bond : group.bonds) {
        const Partner before = bond.site.other;
        bond.site = world_.sites.followed(bond.site, group.members[bond.first].state);
        if (bond.site.other != before && bond.stage == Bond::Stage::Lasting) {
            fitLaw(group, bond);
        }
    }
    if (!leg.stepped || elapsed <= 0) {
        return;
    }
    std::vector<std::pair<std::size_t, double>> partings;
    for (std::size_t i = 0; i < group.bonds.size(); ++i) {
        Bond& bond = group.bonds[i];
        // The gap itself jumps where a corner that was pressed in runs off the end of a surface.
        const double parting = leg.courses[i].parting.value_or(0);
        double touched = elapsed;
        if (parting == elapsed || group.touchOf(world_, bond).gap > bond.slack) {
            touched = parting > 0 ? std::min(parting, elapsed) : elapsed;
            partings.emplace_back(i, touched);
        }
        bond.wound = valuesAt(leg.courses[i].wound, elapsed);
        bond.stored = valuesAt(leg.courses[i].stored, elapsed);
        if (bond.footprint) {
            const ContactPiece& piece = leg.courses[i].piece;
            bond.footprint->advance(piece.depth(elapsed), std::exchange(bond.wound.tangent, 0),
                                    std::max(0.0, piece.normalForce(elapsed)));
        }
        if (bond.stage != Bond::Stage::Lasting) {
            addToTally(bond, leg.courses[i], start, touched);
        }
    }
    settle(group, leg, elapsed);
    for (const auto& [place, time] : std::views::reverse(partings)) {
        Bond& bond = group.bonds[place];
        for (const auto way :
             {&ContactVector::normal, &ContactVector::tangent, &ContactVector::roll}) {
            group.discharge(bond, way);
        }
        if (bond.stage != Bond::Stage::Lasting) {
            close(group, bond, leg, time, true);
        }
        // Their order means nothing, and a heap has hundreds to move up.
        std::swap(bond, group.bonds.back());
        group.bonds.pop_back();
        group.balanced = false;
        group.mayHaveSplit = true;
    }
}

void BondKeeper::settle(Group& group, const Leg& leg, double elapsed) {
    const double weight = group.weightIn(world_.scene);
    bool blowUnderWay = false;
    const bool lightlyLoaded = std::ranges::all_of(leg.courses, [&](const BondCourse& course) {
        return course.piece.normalForce(elapsed) < tolerance::restingLoads * weight;
    });
    for (std::size_t i = 0; i < group.bonds.size(); ++i) {
        const BondCourse& course = leg.courses[i];
        blowUnderWay = blowUnderWay || group.bonds[i].stage == Bond::Stage::Struck ||
                       (course.piece.normalForce(elapsed) > tolerance::blowLoads * weight &&
                        std::abs(course.depthRate(elapsed)) > tolerance::slowestRebound);
    }
    for (std::size_t i = 0; i < group.bonds.size(); ++i) {
        Bond& bond = group.bonds[i];
        const BondCourse& course = leg.courses[i];
        if (bond.stage == Bond::Stage::Lasting) {
            bond.rolls = std::abs(group.velocityOf(world_, bond).roll) * bond.law.lever >
                         std::abs(course.depthRate(elapsed));
            const double ownSpeed = std::sqrt(2 * bond.stored.normal * bond.law.compliance.normal);
            bond.steady = std::abs(course.depthRate(elapsed)) < tolerance::steadyShare * ownSpeed &&
                          imbalanceOf(bond, course, elapsed) < tolerance::steadyShare;
        } else if (bond.steps > tolerance::longestImpact ||
                   ((bond.stage == Bond::Stage::Struck || !blowUnderWay) &&
                    hasStoppedBouncing(bond, course, elapsed, lightlyLoaded))) {
            close(group, bond, leg, elapsed, false);
            bond.stage = Bond::Stage::Lasting;
            if (std::exchange(bond.footprint, nullptr)) {
                bond.wound.tangent = course.piece.frictionForce(elapsed);
            }
            fitLaw(group, bond);
        }
    }
    group.balanced = std::ranges::all_of(leg.segments, [&](const Segment& segment) {
        return length(segment.path.derivative().derivative().at(elapsed)) <=
               tolerance::steadyShare * world_.scene.gravity + tolerance::sleepSpeed;
    });
}

} // namespace bouncelab
