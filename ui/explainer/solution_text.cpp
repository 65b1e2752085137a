#include "ui/explainer/solution_text.h"

#include "core/words/messages.h"
#include "ui/common/words.h"
#include "ui/explainer/bounce_diagram.h"

#include <QRegularExpression>

namespace bouncelab {
namespace {

/// Formulas are the same in every language. In them, _n and _t are the subscripts ⊥ and ∥.
QString formula(const char* text) {
    return QString::fromUtf8(text);
}

QString threeDigits(double value) {
    return roundedText(value, 3);
}

QString degreesText(double value) {
    return fixedText(value, 1) + u'°';
}

QString stageHtml(const QString& heading, const QStringList& lines) {
    // A number stays on one line with its unit.
    static const QRegularExpression gap(QStringLiteral(R"((?<=\d) (?=m/s|rad/s|kg|[NJ%]))"));
    return QStringLiteral(
               "<p style='margin: 3px 0 0 0'><b>%1</b></p><p style='margin: 0 0 0 12px'>%2</p>")
        .arg(heading.toHtmlEscaped(), lines.join(u'\n').toHtmlEscaped())
        .replace(gap, "\u00a0")
        .replace(u'\n', "<br>")
        .replace("_n", "<sub>⊥</sub>")
        .replace("_t", "<sub>∥</sub>");
}

} // namespace

QString SolutionText::title() const {
    const Impact& impact = bounce_.impact;
    return tr("%1 on %2, bounce %3, at %4 s")
        .arg(toQString(scene_[impact.body].name).simplified(),
             toQString(nameOf(scene_, impact.other)).simplified(), QString::number(impact.number),
             fixedText(impact.time, 3));
}

/// With rounding noise shown as the zero it stands for.
QString SolutionText::speed(double value) const {
    const double scale = bounce_.in.speed + bounce_.approach + std::abs(bounce_.slip);
    return threeDigits(std::abs(value) < 1e-9 * scale ? 0 : value);
}

QStringList SolutionText::stages(bool mistakes) const {
    QStringList all;
    for (const auto& [heading, lines] :
         mistakes && !bounce_.impact.soft ? wrongWays() : working()) {
        all << stageHtml(heading, lines);
    }
    return all;
}

SolutionText::Stages SolutionText::working() const {
    const auto isNone = [this](double value) { return speed(value) == speed(0); };
    const bool soft = bounce_.impact.soft != nullptr;
    const bool both = isPair() && !soft;
    const WorkedBounce other = both ? partner() : bounce_;
    const bool oblique = !isNone(bounce_.in.parallel) || !isNone(other.in.parallel);
    Stages stages;
    const auto add = [&](bool applies, const QString& heading, const QStringList& lines) {
        if (applies) {
            stages.emplace_back(QStringLiteral("%1. %2").arg(stages.size() + 1).arg(heading),
                                lines);
        }
    };
    if (brief_ && !isNone(bounce_.impact.outcome.impulse.tangent / bounce_.slipMass)) {
        add(true, tr("Along the normal"), soft ? softNormal() : alongNormal().last(both ? 4 : 2));
        add(true, tr("Along the surface"), soft ? softSurface() : frictionInBrief());
        return stages;
    }
    add(oblique, tr("Resolve the velocity"), both ? resolvingBoth() : resolving());
    add(true, both ? tr("Along the line of centres") : tr("Along the normal"),
        soft ? softNormal() : alongNormal());
    add(oblique || !isNone(bounce_.slip) || bounce_.impact.outcome.impulse.roll != 0,
        both ? tr("Across it") : tr("Along the surface"), soft ? softSurface() : alongSurface());
    add(!isNone(bounce_.out.parallel) || !isNone(other.out.parallel), tr("Put the parts together"),
        both ? recombiningBoth() : recombining());
    const double rubbed =
        std::abs(bounce_.frictionLoss) < 1e-6 * bounce_.energyBefore ? 0 : bounce_.frictionLoss;
    add(true, tr("Check the energy"),
        soft ? QStringList{tr("The contact takes %1 J along the normal and %2 J along the surface.")
                               .arg(threeDigits(bounce_.normalLoss), threeDigits(rubbed))}
             : energyCheck());
    return stages;
}

/// A soft bounce has no formula to apply, so its figures are read from the forces.
QStringList SolutionText::softNormal() const {
    const SoftImpact& soft = *bounce_.impact.soft;
    const double impulse = bounce_.impact.outcome.impulse.normal;
    QStringList lines{
        soft.parted
            ? tr("The contact lasts %1.").arg(timeSinceText({0, soft.duration}, soft.duration))
            : tr("They do not part again, which ends the bouncing."),
        tr("J_n = ∫ N dt = %1 N s; N is %2 N on average and %3 N at its peak.")
            .arg(threeDigits(impulse), threeDigits(impulse / soft.duration),
                 threeDigits(soft.peakForce))};
    if (const auto e = restitutionOf(scene_, bounce_.impact); e && soft.parted) {
        lines << tr("They meet at %1 m/s and part at %2 m/s, so e = %3.")
                     .arg(speed(-soft.velocityIn.normal), speed(soft.velocityOut.normal),
                          threeDigits(*e));
    }
    if (soft.bottomedOut) {
        lines << "⚠ " + Messages::beyondTheModel();
    }
    return lines;
}

QStringList SolutionText::softSurface() const {
    const SoftImpact& soft = *bounce_.impact.soft;
    const auto ex = tangentialRestitutionOf(scene_, bounce_.impact);
    if (!ex) {
        return {tr("The contact point comes in without slip.")};
    }
    const double sense = parallelSenseOf(bounce_.impact);
    return {formula("J_t = ∫ F dt = %1 N s;   μ J_n = %2 N s")
                .arg(threeDigits(sense * bounce_.impact.outcome.impulse.tangent),
                     threeDigits(bounce_.frictionGives)),
            tr("The slip changes from %1 to %2 m/s, so ex = %3.")
                .arg(speed(sense * soft.velocityIn.tangent),
                     speed(sense * soft.velocityOut.tangent), threeDigits(*ex)),
            tr("Reversals of friction: %1.").arg(soft.reversals)};
}

QStringList SolutionText::resolving() const {
    const ResolvedMotion& in = bounce_.in;
    QStringList lines;
    const double slope = std::abs(std::remainder(degreesOf(bounce_.impact.normal) - 90, 180.0));
    if (isPair()) {
        lines << tr("The normal is the line through the two centres.");
    } else if (isOnSlope(bounce_.impact)) {
        lines << tr("The surface slopes at %1, so resolve along it and across it.")
                     .arg(degreesText(slope));
    }
    const QString parallel = speed(parallelSenseOf(bounce_.impact) * in.parallel);
    lines << tr("v = %1 m/s at θ = %2 from the normal").arg(speed(in.speed), degreesText(in.angle));
    lines << tr("v_n = %1v cos θ = %2 m/s;   v_t = %3v sin θ = %4 m/s")
                 .arg(in.normal > 0 ? "−" : "", speed(-in.normal),
                      parallel.startsWith(u'−') ? "−" : "", parallel);
    return lines;
}

QStringList SolutionText::originOfRestitution() const {
    const Coefficients& pair = bounce_.coefficients;
    if (bounce_.restitution < pair.restitutionAt(bounce_.approach)) {
        return {tr("This impact is too slow to lift the ball, and ends the bouncing: e = 0.")};
    }
    QStringList lines;
    if (const auto* other = std::get_if<BodyId>(&bounce_.impact.other)) {
        const double own = scene_[bounce_.impact.body].restitution;
        if (const double others = scene_[*other].restitution; others != own) {
            lines << tr("e is the mean of the two balls' %1 and %2.")
                         .arg(threeDigits(own), threeDigits(others));
        }
    }
    if (pair.restitutionFalloff > 0 && bounce_.restitution > 0) {
        lines << tr("e falls with speed: %1 − %2 × %3 = %4")
                     .arg(threeDigits(pair.restitution), threeDigits(pair.restitutionFalloff),
                          speed(bounce_.approach), threeDigits(bounce_.restitution));
    }
    return lines;
}

QString SolutionText::gripNeeds(const QString& impulse) const {
    if (scene_.contact != ContactModel::Grip) {
        return tr("To grip takes %1 = %2 N s.")
            .arg(formula(isPair() ? "|s| / Σ(1/m + r²/I)" : "|s| / (1/m + r²/I)"), impulse);
    }
    return (isPair() ? tr("To grip takes (1 + ex) |s| / Σ(1/m + r²/I) = %1 N s; ex = %2.")
                     : tr("To grip takes (1 + ex) |s| / (1/m + r²/I) = %1 N s; ex = %2."))
        .arg(impulse, threeDigits(bounce_.coefficients.tangentialRestitution));
}

QStringList SolutionText::alongNormal() const {
    const QString e = threeDigits(bounce_.restitution);
    const QString impulse = threeDigits(bounce_.impact.outcome.impulse.normal);
    QStringList lines = originOfRestitution();
    if (isPair()) {
        return lines + alongLineOfCentres();
    }
    lines << tr("v′_n = e v_n = %1 × %2 = %3 m/s, reversed")
                 .arg(e, speed(bounce_.approach), speed(bounce_.out.normal));
    lines << formula("J_n = m (v_n + v′_n) = %1 N s;   m = %2 kg")
                 .arg(impulse, threeDigits(bounce_.normalMass));
    return lines;
}

WorkedBounce SolutionText::partner() const {
    return workBounce(scene_,
                      seenFrom(scene_, bounce_.impact, std::get<BodyId>(bounce_.impact.other)));
}

QStringList SolutionText::resolvingBoth() const {
    QStringList lines;
    for (const auto& [body, in] : {std::pair(bounce_.impact.body, bounce_.in),
                                   {std::get<BodyId>(bounce_.impact.other), partner().in}}) {
        const QString name = toQString(scene_[body].name).simplified();
        lines << (speed(in.speed) == speed(0)
                      ? tr("%1 is at rest.").arg(name)
                      : tr("%1: %2 m/s at %3 to the line of centres is %4 m/s along it and %5 m/s "
                           "across.")
                            .arg(name, speed(in.speed),
                                 degreesText(std::min(in.angle, 180 - in.angle)),
                                 speed(std::abs(in.normal)), speed(std::abs(in.parallel))));
    }
    return lines;
}

/// Each normal points at its own ball, so the first ball's parts change sign.
QStringList SolutionText::alongLineOfCentres() const {
    const WorkedBounce other = partner();
    const Body& first = scene_[bounce_.impact.body];
    const Body& second = scene_[other.impact.body];
    const double u1 = -bounce_.in.normal;
    const double u2 = other.in.normal;
    const double mass = first.mass + second.mass;
    return {tr("From %1 (1) towards %2 (2): u₁ = %3 m/s and u₂ = %4 m/s.")
                .arg(toQString(first.name).simplified(), toQString(second.name).simplified(),
                     speed(u1), speed(u2)),
            tr("Momentum is kept: %1 v₁ + %2 v₂ = m₁u₁ + m₂u₂ = %3 kg m/s")
                .arg(threeDigits(first.mass), threeDigits(second.mass),
                     speed((first.mass * u1 + second.mass * u2) / mass) == speed(0)
                         ? speed(0)
                         : threeDigits(first.mass * u1 + second.mass * u2)),
            tr("Newton's law: v₂ − v₁ = e (u₁ − u₂) = %1 × %2 = %3 m/s")
                .arg(threeDigits(bounce_.restitution), speed(u1 - u2),
                     speed(bounce_.restitution * (u1 - u2))),
            tr("Together: v₁ = %1 m/s and v₂ = %2 m/s.")
                .arg(speed(-bounce_.out.normal), speed(other.out.normal)),
            formula("J_n = m₂ (v₂ − u₂) = %1 N s")
                .arg(threeDigits(bounce_.impact.outcome.impulse.normal))};
}

QStringList SolutionText::recombiningBoth() const {
    QStringList lines;
    for (const auto& [body, out] : {std::pair(bounce_.impact.body, bounce_.out),
                                    {std::get<BodyId>(bounce_.impact.other), partner().out}}) {
        const QString name = toQString(scene_[body].name).simplified();
        lines << (speed(out.speed) == speed(0)
                      ? tr("%1 is at rest.").arg(name)
                      : tr("%1: √(%2² + %3²) = %4 m/s, at %5 to the direction from 1 to 2.")
                            .arg(name, speed(std::abs(out.normal)), speed(std::abs(out.parallel)),
                                 speed(out.speed),
                                 degreesText(degreesOf(
                                     {body == bounce_.impact.body ? -out.normal : out.normal,
                                      std::abs(out.parallel)}))));
    }
    return lines;
}

QStringList SolutionText::frictionInBrief() const {
    const double sense = parallelSenseOf(bounce_.impact);
    return {tr("To grip takes %1 N s.").arg(threeDigits(bounce_.gripNeeds)),
            tr("Friction can give μ J_n = %1 N s.").arg(threeDigits(bounce_.frictionGives)),
            bounce_.impact.outcome.regime == Regime::Gripped ? tr("So it grips.")
                                                             : tr("So it slides throughout."),
            formula("v′_t = %1 m/s;   ω′ = %2 rad/s")
                .arg(speed(sense * bounce_.out.parallel), spinOut())};
}

QString SolutionText::spinOut() const {
    return speed(bounce_.out.spin * scene_[bounce_.impact.body].radius) == speed(0)
               ? speed(0)
               : threeDigits(bounce_.out.spin);
}

QStringList SolutionText::alongSurface() const {
    const ImpactOutcome& outcome = bounce_.impact.outcome;
    const double sense = parallelSenseOf(bounce_.impact);
    const QString parallel = speed(sense * bounce_.out.parallel);
    const QString sign = sense > 0 ? "+" : "−";
    if (outcome.regime == Regime::Smooth && outcome.impulse.roll == 0) {
        return {isPair() ? tr("No friction, so each ball keeps its velocity across the line.")
                         : tr("No friction, so no change: v′_t = v_t = %1 m/s").arg(parallel)};
    }
    const auto impulse = [this](double value) {
        return speed(value / bounce_.slipMass) == speed(0) ? speed(0) : threeDigits(value);
    };
    const QString slip = speed(sense * bounce_.slip);
    const QString needs = impulse(bounce_.gripNeeds);
    const QString friction = impulse(sense * outcome.impulse.tangent);
    QStringList lines{
        isPair() ? tr("The two surfaces slip at s = %1 m/s.").arg(slip)
                 : tr("The contact point slips at s = v_t %1 ω r = %2 m/s.").arg(sign, slip),
        gripNeeds(needs),
        tr("Friction can give μ J_n = %1 N s; μ = %2.")
            .arg(threeDigits(bounce_.frictionGives), threeDigits(bounce_.coefficients.friction)),
        (outcome.regime == Regime::Gripped
             ? tr("That is enough, so it grips: J_t = %1 N s.")
             : tr("That is too little, so it slides throughout: J_t = %1 N s."))
            .arg(friction),
        formula("v′_t = v_t + J_t / m = %1 m/s;   ω′ = ω %2 / I = %3 rad/s")
            .arg(parallel,
                 sign + (outcome.impulse.roll == 0 ? " J_t r" : " (J_t r " + sign + " L)"),
                 spinOut())};
    if (outcome.impulse.roll != 0) {
        lines << tr("L = %1 N m s comes from the normal force's offset.")
                     .arg(threeDigits(outcome.impulse.roll));
    }
    return lines;
}

QStringList SolutionText::recombining() const {
    return {formula("v′ = √(v′_n² + v′_t²) = %1 m/s;   θ′ = arctan |v′_t / v′_n| = %2")
                .arg(speed(bounce_.out.speed),
                     tr("%1 from the normal").arg(degreesText(bounce_.out.angle)))};
}

QStringList SolutionText::energyCheck() const {
    const double before = bounce_.energyBefore;
    const double lost = before - bounce_.energyAfter;
    const auto joules = [before](double value) {
        return threeDigits(std::abs(value) < 1e-11 * before ? 0 : value);
    };
    const double byImpulses = bounce_.normalLoss + bounce_.frictionLoss;
    const QString law =
        formula(isPair() ? "½ (1 − e²) (u₁ − u₂)² m₁m₂ / (m₁ + m₂)" : "½ m (1 − e²) v_n²");
    const bool agree = std::abs(lost - byImpulses) <= 1e-9 * before;
    const QString verdict = agree ? "✓" : "✗";
    // Two numbers that differ by rounding alone can still be rounded different ways.
    const QString check = joules(agree ? lost : byImpulses);
    return {(isPair() ? tr("Both balls together: %1 J to %2 J, so %3 J or %4 % is lost.")
                      : tr("Kinetic energy, spin included: %1 J to %2 J, so %3 J or %4 % is lost."))
                .arg(joules(before), joules(bounce_.energyAfter), joules(lost),
                     fixedText(100 * lost / before, 1)),
            joules(bounce_.frictionLoss) == joules(0)
                ? formula("%1 = %2 J  %3").arg(law, check, verdict)
                : tr("%1 + friction's work = %2 + %3 = %4 J  %5")
                      .arg(law, joules(bounce_.normalLoss), joules(bounce_.frictionLoss), check,
                           verdict)};
}

SolutionText::Stages SolutionText::wrongWays() const {
    const QString keptMomentum = tr("The ball's momentum alone is kept");
    const QString handedOver =
        (isPair() ? tr("That gives v′ = v = %1 m/s. But the other ball takes %2 N s, and only the "
                       "sum of the two is kept.")
                  : tr("That gives v′ = v = %1 m/s. But the surface and the Earth take %2 N s."))
            .arg(speed(bounce_.in.speed), threeDigits(bounce_.impact.outcome.impulse.normal));
    if (isPair()) {
        return {{tr("The right answer"), alongNormal()}, {keptMomentum, {handedOver}}};
    }
    const UsualMistakes wrong = usualMistakes(bounce_);
    const auto outcome = [this](const ResolvedMotion& motion) {
        return formula("v′ = %1 m/s;   θ′ = %2")
            .arg(speed(motion.speed), degreesText(motion.angle));
    };
    const QString impulse = formula("J_n = %1 N s");
    const auto wrongly = [&](const QString& fault, const ResolvedMotion& motion) {
        QStringList lines{fault, outcome(motion)};
        if (outcome(motion) == outcome(bounce_.out)) {
            lines << tr("These numbers hide the mistake. Try another angle or e.");
        }
        return lines;
    };
    Stages stages(
        {{tr("The right answer"),
          {outcome(bounce_.out) + ";   " +
           impulse.arg(threeDigits(bounce_.impact.outcome.impulse.normal))}},
         {tr("A. e applied to the whole speed"),
          wrongly(tr("Wrong, since e acts only along the normal."), wrong.wholeSpeedScaled)},
         {tr("B. The angle taken from the floor"),
          wrongly(tr("That swaps sin θ and cos θ."), wrong.angleFromSurface)},
         {tr("C. No change of sign"),
          {tr("The ball would go on into the surface."),
           impulse.arg(threeDigits(wrong.impulseWithNoFlip))}},
         {"D. " + keptMomentum, {handedOver}}});
    if (isOnSlope(bounce_.impact)) {
        stages.emplace_back(tr("E. Not resolved along the slope"),
                            wrongly(tr("That turns vy round and keeps vx, as on a level floor."),
                                    wayOutIgnoringSlope(bounce_)));
    }
    return stages;
}

} // namespace bouncelab
