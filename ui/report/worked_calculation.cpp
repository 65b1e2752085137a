#include "ui/report/worked_calculation.h"

#include "core/book/book_words.h"
#include "ui/common/words.h"
#include "ui/words/result_sentences.h"

namespace bouncelab {
namespace {

QString restitutionText(double e) {
    return fixedText(e, 4);
}

/// The two terms behind a trial's first bounce, or else its first two.
std::pair<Term, Term> firstPairOf(std::span<const Term> terms) {
    const auto first = std::ranges::adjacent_find(
        terms, [](const Term& a, const Term& b) { return b.n == a.n + 1; });
    return first != terms.end() ? std::pair(first[0], first[1]) : std::pair(terms[0], terms[1]);
}

QString lengthText(double units, const TrialFit& fit) {
    return fit.scaleIsKnown || fit.drop.places
               ? shortText(units / fit.textbook.motion.camera.scale, 4) + " m"
               : shortText(units, 4);
}

} // namespace

WorkedCalculation::WorkedCalculation(const BookResults& results, const SetResult& set,
                                     const GroupResult& group, Report& report)
    : results_(results), set_(set), group_(group), trial_(set.trials[group_.trials[0]]),
      report_(report) {}

void WorkedCalculation::addHeights() const {
    const TrialFit& fit = trial_.fit();
    const auto [from, to] = firstPairOf(fit.flights.heights);
    const double ratio = to.value / from.value;
    say(tr("A ball that falls from h₀ and rebounds to h₁ has speeds √(2gh₀) and √(2gh₁) at the "
           "floor, and e is their ratio. For “%1”:")
            .arg(trial_.name));
    const double bounces = to.n - from.n;
    show(bounces == 1 ? QStringLiteral("e = √(h₁ / h₀) = √(%1 / %2) = %3")
                            .arg(lengthText(to.value, fit), lengthText(from.value, fit),
                                 restitutionText(std::sqrt(ratio)))
                      : QString());
    if (fit.drop.places) {
        say(tr("These heights are the tops of parabolas that were fitted to the track as if there "
               "were no air. The slant of the camera was taken out."));
    }
}

void WorkedCalculation::addTimes() const {
    const TrialFit& fit = trial_.fit();
    const auto [first, next] = firstPairOf(fit.flights.times);
    say(tr("A flight lasts T = 2v / g, so e is the ratio of two flight times that follow each "
           "other. For “%1”:")
            .arg(trial_.name));
    show(next.n == first.n + 1 ? QStringLiteral("e = T₂ / T₁ = %1 s / %2 s = %3")
                                     .arg(shortText(next.value, 4), shortText(first.value, 4),
                                          restitutionText(next.value / first.value))
                               : QString());
}

void WorkedCalculation::addMeanOfBounces() const {
    const Result& textbook = trial_.fit().textbook;
    if (textbook.weights.size() < 2) {
        return;
    }
    QStringList terms;
    constexpr std::size_t mostWritten = 6;
    for (const Bounce& bounce : textbook.bounces | std::views::take(mostWritten)) {
        terms << fixedText(bounce.weight, 3) + " × " + restitutionText(bounce.e.value);
    }
    say(tr("Each bounce gives its own e in this way. In their mean, each has a weight w that says "
           "how well it was measured. The weights add up to 1."));
    show(QStringLiteral("e = Σ w e = %1%2 = %3")
             .arg(terms.join(" + "),
                  std::cmp_less(terms.size(), textbook.weights.size()) ? " + …" : "",
                  restitutionText(textbook.e.estimate.value)));
}

void WorkedCalculation::addAir() const {
    const Result& real = trial_.fit().result();
    say(tr("That is the textbook e. In fact the air slows the ball by k v², with k = %1 /m, and a "
           "bounce at 1 m/s lasts %2 ms. "
           "A fit that allows for both gives the speeds just before and after a bounce, and so the "
           "true e:")
            .arg(shortText(real.motion.law.drag, 2),
                 shortText(1000 * real.motion.law.contactTime, 2)));
    const Bounce& first = real.bounces.at(0);
    show(QStringLiteral("e = v₁ / v₀ = %1 m/s / %2 m/s = %3")
             .arg(fixedText(first.e.value * first.speed, 3), fixedText(first.speed, 3),
                  restitutionText(first.e.value)));
    if (real.bounces.size() > 1) {
        say(tr("That is bounce %1. With the same weights as above, the mean of all is %2.")
                .arg(first.number)
                .arg(restitutionText(trial_.e.value)));
    }
}

void WorkedCalculation::addStop() const {
    const double height = trial_.fit().used[0].y / trial_.fit().textbook.motion.camera.scale;
    const double g = trial_.data().gravity;
    const QString fall = shortText(std::sqrt(2 * height / g), 4) + " s";
    const TimedSpan span = trial_.data().timed;
    const QString time = shortText(trial_.fit().used[0].t, 5);
    const QString e = restitutionText(trial_.fit().textbook.e.estimate.value);
    say((span == TimedSpan()
             ? tr("The fall from h takes t₀, and the flights after it take 2t₀e, 2t₀e² and so on. "
                  "Their "
                  "sum is the time to stop, T = t₀ (1 + e) / (1 − e). For “%1”:")
             : tr("The fall from h takes t₀, and the n-th flight after it takes 2t₀eⁿ. The "
                  "measured time T is the sum of those that were timed. For “%1”:"))
            .arg(trial_.name));
    show(QStringLiteral("t₀ = √(2h / g) = √(2 × %1 m / %2 m/s²) = %3")
             .arg(shortText(height, 4), shortText(g), fall));
    if (span == TimedSpan()) {
        show(QStringLiteral("e = (T − t₀) / (T + t₀) = (%1 s − %2) / (%1 s + %2) = %3")
                 .arg(time, fall, e));
    } else if (span == TimedSpan{1, 2}) {
        show(QStringLiteral("e = T / 2t₀ = %1 s / (2 × %2) = %3").arg(time, fall, e));
    } else {
        const QString last = span.endsAtRest() ? "∞" : QString::number(span.to - 1);
        show(QStringLiteral("T = %1 2t₀ Σ eⁿ = %2 s,  n = %3 … %4  ⇒  e = %5")
                 .arg(span.from == 0 ? "t₀ +" : "", time,
                      QString::number(std::max<std::size_t>(1, span.from)), last, e));
    }
}

void WorkedCalculation::addInstruments() const {
    const TrialFit& fit = trial_.fit();
    const Instruments& instruments = trial_.instruments;
    const QString result = uncertaintyText(trial_.fromInstruments);
    const QString height = shortText(instruments.height) + " m";
    const QString time = shortText(instruments.time) + " s";
    QStringList given;
    if (instruments.height > 0 && !fit.flights.heights.empty()) {
        given << tr("each height by δh = %1").arg(height);
    }
    if (instruments.time > 0 && trial_.data().holdsTimes()) {
        given << tr("each time by δt = %1").arg(time);
    }
    say(tr("The instruments may be off: %1. Carried through to this trial's e:")
            .arg(given.join("; ")));
    if (trial_.data().kind == DataKind::Stop && trial_.data().timed == TimedSpan()) {
        show("δe = ½ (1 − e²) √((δt / T)² + (δh / 2h)²)");
        show(QStringLiteral("δe = ½ (1 − %1²) √((%2 / %3 s)² + (%4 / (2 × %5))²) = %6")
                 .arg(restitutionText(trial_.e.value), time, shortText(fit.used[0].t, 5), height,
                      lengthText(fit.used[0].y, fit), result));
    } else if (trial_.data().kind == DataKind::Heights && fit.flights.heights.size() == 2 &&
               fit.result().bounces.size() == 1) {
        const auto metres = [&](std::size_t i) {
            return shortText(fit.metresPerUnit * fit.flights.heights[i].value, 4) + " m";
        };
        show("δe = ½ e √((δh / h₀)² + (δh / h₁)²)");
        show(QStringLiteral("δe = ½ × %1 × √((%2 / %3)² + (%2 / %4)²) = %5")
                 .arg(restitutionText(trial_.e.value), height, metres(0), metres(1), result));
    } else {
        show(tr("δe = √(Σ (∂e/∂x δx)²) = %1, summed over the readings x").arg(result));
    }
}

void WorkedCalculation::addTrial() const {
    const Flights& flights = trial_.fit().flights;
    if (const auto& speeds = trial_.fit().speeds) {
        say((trial_.data().kind == DataKind::Speeds
                 ? tr("e is the speed after the bounce over the speed before it. For “%1”:")
                 : tr("The track of “%1” is two lines, whose slopes are the speeds before and "
                      "after the "
                      "bounce:"))
                .arg(trial_.name));
        return show(QStringLiteral("e = v₁ / v₀ = %1 / %2 = %3")
                        .arg(shortText(speeds->second, 4), shortText(speeds->first, 4),
                             restitutionText(trial_.e.value)));
    }
    if (const RealBall* ball = trial_.ball;
        ball != nullptr && ball->markHeight() > 0 && trial_.isReadOnTheBall()) {
        say((ball->readAt == BallMark::Top ? tr("The heights were read at the top of the ball, so "
                                                "its diameter of %1 cm is taken off each.")
                                           : tr("The heights were read at the middle of the ball, "
                                                "so its radius of %1 cm is taken off each."))
                .arg(shortText(100 * ball->markHeight(), 3)));
    }
    trial_.data().kind == DataKind::Stop ? addStop()
    : flights.heights.size() > 1         ? addHeights()
                                         : addTimes();
    addMeanOfBounces();
    if (trial_.fit().real) {
        addAir();
    }
    if (trial_.fromInstruments > 0) {
        addInstruments();
    }
}

void WorkedCalculation::addGroup() const {
    const Pooled& e = group_.e;
    if (e.count > 1) {
        constexpr std::size_t mostWritten = 5;
        QStringList terms;
        for (const std::size_t trial :
             group_.trials | std::views::take(e.count > mostWritten ? 3 : mostWritten)) {
            terms << restitutionText(set_.trials[trial].e.value);
        }
        say(tr("The trials of “%1” give a mean ē, a standard deviation SD and a standard error of "
               "the mean SE:")
                .arg(BookWords::nameOf(results_, set_, group_)));
        show(QStringLiteral("ē = (%1%2) / %3 = %4")
                 .arg(terms.join(" + "), e.count > mostWritten ? " + …" : "",
                      QString::number(e.count), restitutionText(e.mean)));
        show(QStringLiteral("SD = √(Σ (e − ē)² / (n − 1)) = %1").arg(uncertaintyText(e.deviation)));
        show(QStringLiteral("SE = SD / √n = %1 / √%2 = %3")
                 .arg(uncertaintyText(e.deviation), QString::number(e.count),
                      uncertaintyText(e.error)));
        if (e.estimate.uncertainty > e.error) {
            say(tr("The trials' own uncertainties allow no less than ± %1, so that is taken in "
                   "place of SE.")
                    .arg(uncertaintyText(e.estimate.uncertainty)));
        }
    }
    QStringList parts{uncertaintyText(e.estimate.uncertainty)};
    if (group_.fromInstruments > 0) {
        say(tr("An instrument may be off in the same way each time, so the mean δe of the trials "
               "is not divided by √n."));
        parts << uncertaintyText(group_.fromInstruments);
    }
    if (group_.fromBall() > 0) {
        say(tr("The ball's drag and contact time are not known exactly, which adds ± %1 to every "
               "trial alike.")
                .arg(uncertaintyText(group_.fromBall())));
        parts << uncertaintyText(group_.fromBall());
    }
    if (parts.size() > 1) {
        show(QStringLiteral("u = √(%1²) = %2")
                 .arg(parts.join("² + "), uncertaintyText(group_.total.uncertainty)));
    }
}

} // namespace bouncelab
