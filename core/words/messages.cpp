#include "core/words/messages.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace bouncelab {
namespace {

QString quantityText(double value, std::string_view unit, const QLocale& locale) {
    const QString number = locale.toString(value, 'g', 12);
    return unit.empty() ? number : number + u' ' + toQString(unit);
}

qsizetype editDistance(QStringView a, QStringView b) {
    std::vector<qsizetype> row(static_cast<std::size_t>(b.size()) + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const qsizetype swap = diagonal + (letter == b[static_cast<qsizetype>(j) - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({swap, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

QString Messages::rangeCause(const SceneProblem& problem, const QLocale& locale) {
    const QString got = quantityText(problem.value, {}, locale);
    if (problem.allowed.low == problem.allowed.high) {
        return tr("must be %1 for this shape, got %2")
            .arg(quantityText(problem.allowed.low, {}, locale), got);
    }
    if (problem.allowed.low > 0 && problem.value <= 0) {
        return tr("must be positive, got %1").arg(got);
    }
    return tr("must be between %1 and %2, got %3")
        .arg(quantityText(problem.allowed.low, {}, locale),
             quantityText(problem.allowed.high, problem.unit, locale), got);
}

QString Messages::causeOf(const SceneProblem& problem, const QLocale& locale) {
    using Kind = SceneProblem::Kind;
    const QString value = quantityText(problem.value, problem.unit, locale);
    const QString limit = quantityText(problem.allowed.high, problem.unit, locale);
    switch (problem.kind) {
    case Kind::OutOfRange:
        return rangeCause(problem, locale);
    case Kind::VectorTooLong:
        return tr("must be at most %1 in size, got %2").arg(limit, value);
    case Kind::NoBodies:
        return tr("must hold at least one body");
    case Kind::TooMany:
        return tr("must hold at most %1, got %2").arg(limit, value);
    case Kind::EmptyName:
        return tr("must not be empty");
    case Kind::TextTooLong:
        return tr("must be at most %1 bytes long, got %2").arg(limit, value);
    case Kind::NameTaken:
        return tr("another body is already called \"%1\"").arg(toQString(problem.other));
    case Kind::NoLength:
        return tr("the two ends must not be the same point");
    case Kind::NeedsSoftContact:
        return tr("\"%1\" is no ball, so the contact must be soft").arg(toQString(problem.other));
    case Kind::TooManyMasses:
        return tr("may have %1 masses in all, got %2").arg(limit, value);
    case Kind::Overlap:
        return tr("a ball would overlap \"%1\" by %2 m")
            .arg(toQString(problem.other), locale.toString(problem.value, 'g', 3));
    }
    return {};
}

QString Messages::causeOf(const SweepProblem& problem, const Scene& scene, const QLocale& locale) {
    using enum SweepProblem::Kind;
    const QString path = toQString(problem.path);
    switch (problem.kind) {
    case NoAxis:
        return tr("name from 1 to %1 parameters to vary").arg(limits::sweepAxes);
    case UnknownPath: {
        QStringList known;
        for (const Knob& knob : knobsBeside(scene, problem.path)) {
            known << toQString(knob.path);
        }
        if (known.contains(u"gravity")) {
            return tr("the scene has no parameter \"%1\"; there are %2, bodies.N.KEY and "
                      "surfaces.N.KEY, "
                      "with N from 0 to one less than their number")
                .arg(path, known.join(u", "));
        }
        return tr("the scene has no parameter \"%1\"; %2")
            .arg(path, suggestion(path, known, path.lastIndexOf(u'.')));
    }
    case Repeated:
        return tr("%1 is varied twice").arg(path);
    case OutOfRange: {
        const Knob knob = knobAt(scene, problem.path).value();
        return path + ": " +
               rangeCause({{}, {}, problem.value, knob.range, std::string(knob.unit)}, locale);
    }
    case NoSpeed:
        return tr("a ball at rest has no direction to vary; give it a speed first");
    case TooManyRuns:
        return tr("that is %1 runs and the limit is %2")
            .arg(problem.value, 0, 'f', 0)
            .arg(limits::sweepRuns, 0, 'f', 0);
    case NoSuchBall:
        return tr("the scene has no ball number %1").arg(problem.value);
    }
    return {};
}

QString Messages::warningOn(const Scene& scene) {
    // A heap of 100 fills 125 MB, and that grows faster than its number.
    constexpr std::size_t largeHeap = 300;
    return scene.contact == ContactModel::Soft && scene.bodyCollisions &&
                   scene.bodies.size() >= largeHeap
               ? tr("If so many soft balls fall into a heap, the run will fill its memory and stop "
                    "early. "
                    "Grip contact can hold them.")
               : QString();
}

QStringList Messages::notesOn(const SweepResult& result) {
    const auto count = [&](SweepResult::Status status) {
        return static_cast<int>(std::ranges::count(result.runs, status, &SweepResult::Run::status));
    };
    QStringList notes;
    if (const int runs = count(SweepResult::Status::Impossible); runs > 0) {
        notes << tr("%n run(s) could not start: things would overlap or be out of range.", nullptr,
                    runs);
    }
    if (const int runs = count(SweepResult::Status::ReachedLimit); runs > 0) {
        notes << tr("%n run(s) reached the limit on events or memory.", nullptr, runs);
    }
    if (const int runs = count(SweepResult::Status::Crushed); runs > 0) {
        notes << tr("Runs that stopped because a body was too soft: %1. Raise its stiffness.")
                     .arg(runs);
    }
    if (const std::size_t runs = result.beyondTheModel; runs > 0) {
        notes
            << tr("Runs in which something bottomed out, which is beyond the model: %1.").arg(runs);
    }
    return notes;
}

QString Messages::beyondTheModel() {
    return tr("Beyond the model: do not trust its force, time or e");
}

QStringList Messages::cautionsOn(const Recording& run, const QLocale& locale) {
    const auto first = std::ranges::find_if(run.impacts(), isBeyondTheModel);
    if (first == run.impacts().end()) {
        return {};
    }
    return {tr("At %1 s \"%2\" and \"%3\" bottom out. That bounce is beyond the model, so take "
               "what follows as rough.")
                .arg(locale.toString(first->time, 'g', 4), toQString(run.scene()[first->body].name),
                     toQString(nameOf(run.scene(), first->other)))};
}

QString Messages::stopOf(const Simulation& simulation, const QLocale& locale) {
    const QString time = locale.toString(simulation.recording().end(), 'g', 6);
    if (simulation.status() == RunStatus::TooManyEvents) {
        return tr("the run stopped at %1 s: it reached the limit on events").arg(time);
    }
    if (simulation.status() == RunStatus::TooMuchMemory) {
        return tr("the run stopped at %1 s: its recording reached the memory limit").arg(time);
    }
    if (simulation.status() == RunStatus::Cancelled) {
        return tr("the run was cancelled at %1 s").arg(time);
    }
    if (simulation.status() == RunStatus::Crushed) {
        return tr("the run stopped at %1 s: \"%2\" would be pressed in deeper than its own size; "
                  "raise its stiffness")
            .arg(time,
                 toQString(simulation.recording().scene()[simulation.crushedBody().value()].name));
    }
    return {};
}

QString Messages::suggestion(const QString& given, const QStringList& known, qsizetype shared) {
    constexpr qsizetype longestCompared = 64;
    const QString lower = given.left(longestCompared).toLower();
    const auto distance = [&](const QString& word) {
        const bool begins = lower.size() > 2 && word.startsWith(lower);
        return std::min(editDistance(lower, word.toLower()), begins ? 2 : longestCompared);
    };
    const auto nearest = std::ranges::min_element(known, {}, distance);
    if (nearest != known.end() &&
        distance(*nearest) <= std::max<qsizetype>(2, (lower.size() - shared) / 2)) {
        return tr("did you mean \"%1\"?").arg(*nearest);
    }
    return tr("known ones are %1").arg(known.join(u", "));
}

} // namespace bouncelab
