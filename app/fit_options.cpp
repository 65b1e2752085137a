#include "app/fit_options.h"

#include "core/files/built_in_data.h"
#include "core/words/errors.h"

#include <QRegularExpression>

namespace bouncelab {
namespace {

bool isTrack(const TrialResult& trial) {
    return trial.data().kind == DataKind::Track;
}

bool isTableOfTrack(const TrialResult& trial) {
    return isTrack(trial) && !trial.table->table.media;
}

bool hasLengths(const TrialResult& trial) {
    return !trial.data().holdsOnlyTimes();
}

bool usesDropHeight(const TrialResult& trial) {
    return trial.fit().data.dropHeight ||
           (trial.data().kind != DataKind::Speeds &&
            !trial.table->table.layout.columnsOf(Part::Drop).empty());
}

/// Such as `release:5` or `1:rest`.
TimedSpan spanIn(const QString& text) {
    static const QRegularExpression form(
        QStringLiteral(R"(^(?:release|([1-9]\d?)):(?:rest|([1-9]\d?))$)"));
    const QRegularExpressionMatch match = form.match(text.toLower());
    const TimedSpan span{match.captured(1).toUInt(), match.captured(2).toUInt()};
    if (!match.hasMatch() || !span.holdsAFlight()) {
        throw InputError(FitOptions::tr("--timed: write FROM:TO with at least one flight between "
                                        "them, as in release:5, 1:2 or 1:rest; got \"%1\"")
                             .arg(text.left(40)));
    }
    return span;
}

} // namespace

QList<QCommandLineOption> FitOptions::all() {
    QList<QCommandLineOption> options{QCommandLineOption("drag"),
                                      QCommandLineOption("random-time")};
    const QString withValues =
        "kind timed time height x spin fps scale up floor from to preset mass radius read-at "
        "inertia-factor gravity trial table scene trials sheet by drop set height-uncertainty "
        "time-uncertainty ball";
    for (const QString& name : withValues.split(u' ')) {
        options << QCommandLineOption(name, {}, "VALUE");
    }
    return options;
}

void FitOptions::applyTo(Measurement& data) const {
    for (const auto& number : measurementNumbers) {
        const QString option = toQString(number.key).replace(u'_', u'-');
        data.*number.member = arguments_.numberWithin(option, number.range, number.unit)
                                  .value_or(data.*number.member);
    }
    for (const auto& setting : measurementSettings | std::views::drop(1)) {
        const QString option = toQString(setting.key).replace("metres_per_unit", "scale");
        if (stretchIsOfGraph_ && (option == u"from" || option == u"to")) {
            continue;
        }
        if (const auto value = arguments_.numberWithin(option, setting.range, setting.unit)) {
            data.*setting.member = value;
        }
    }
    if (const auto up = arguments_.keyChoice("up", upwardKeys)) {
        data.upward = static_cast<Upward>(*up);
    }
    data.fitsDrag = data.fitsDrag || arguments_.flag("drag");
}

DataHints FitOptions::hints() const {
    DataHints hints{.time = arguments_.text("time"),
                    .height = arguments_.text("height"),
                    .x = arguments_.text("x"),
                    .spin = arguments_.text("spin"),
                    .framesPerSecond = arguments_.numberWithin("fps", {1e-3, 1e8}, "Hz"),
                    .sheet = arguments_.text("sheet"),
                    .drop = arguments_.text("drop")};
    if (const auto kind = arguments_.keyChoice("kind", dataKindKeys)) {
        hints.kind = static_cast<DataKind>(*kind);
    }
    if (const auto timed = arguments_.text("timed")) {
        hints.settings.timed = spanIn(*timed);
        hints.kind = hints.kind.value_or(DataKind::Stop);
    }
    if (const auto trials = arguments_.keyChoice("trials", trialsInKeys)) {
        hints.trials = static_cast<TrialsIn>(*trials);
    }
    applyTo(hints.settings);
    return hints;
}

std::optional<Body> FitOptions::presetIn(const Arguments& arguments) {
    const std::vector<BallPreset>& presets = builtInPresets().balls;
    QStringList keys;
    std::ranges::transform(presets, std::back_inserter(keys),
                           [](const BallPreset& it) { return toQString(it.body.preset); });
    const auto preset = arguments.choice("preset", keys);
    return preset ? std::optional(presets[*preset].body) : std::nullopt;
}

std::optional<RealBall> FitOptions::ballFrom(std::optional<RealBall> known) const {
    if (const std::optional<Body> preset = presetIn(arguments_)) {
        known = RealBall{*preset, known.value_or(RealBall()).readAt};
    }
    const auto mass = arguments_.numberWithin("mass", measurementNumbers[0].range, "kg");
    const auto radius = arguments_.numberWithin("radius", measurementNumbers[1].range, "m");
    if (known) {
        const Body& body = known->body;
        return known->resized(mass.value_or(body.mass), radius.value_or(body.radius));
    }
    return mass && radius ? std::optional(RealBall::plain(*mass, *radius)) : std::nullopt;
}

void FitOptions::applyTo(DataSet& set) const {
    Instruments& instruments = set.instruments;
    instruments = {
        arguments_.numberWithin("height-uncertainty", {0, 100}, "m").value_or(instruments.height),
        arguments_.numberWithin("time-uncertainty", {0, 100}, "s").value_or(instruments.time),
        instruments.timeIsRandom || arguments_.flag("random-time")};
    if (arguments_.flag("random-time") && instruments.time == 0) {
        throw InputError(tr("--random-time needs --time-uncertainty"));
    }
    set.ball = ballFrom(set.ball);
    if (!set.ball && arguments_.flag("mass")) {
        set.mass = hints().settings.mass;
    }
    if (const auto mark = arguments_.keyChoice("read-at", ballMarkKeys)) {
        if (!set.ball) {
            throw InputError(
                tr("--read-at needs the ball's size: give --preset, or --mass and --radius"));
        }
        set.ball->readAt = static_cast<BallMark>(*mark);
    }
    if (set.ball && arguments_.flag("inertia-factor")) {
        set.ball->body.inertiaFactor = hints().settings.inertiaFactor;
    }
}

void FitOptions::requireAllAct(const SetResult& set) const {
    struct Need {
        QStringList options;
        bool (*isMet)(const TrialResult&);
        QString what;
    };
    const std::array<Need, 11> needs{
        {{{"drag"},
          [](const TrialResult& it) { return it.fit().drop.places != nullptr; },
          tr("a track of whole flights")},
         {{"up"}, isTrack, tr("a track")},
         {stretchIsOfGraph_ ? QStringList() : QStringList{"from", "to"},
          [](const TrialResult& it) {
              return isTrack(it) ||
                     (it.table->table.isOfSound() && !it.data().from && !it.data().to);
          },
          tr("a track, or the file of a sound")},
         {{"x", "spin"}, isTableOfTrack, tr("a table that holds a track")},
         {{"time", "height", "trials", "sheet"},
          [](const TrialResult& it) { return !it.table->table.media; },
          tr("a table")},
         {{"timed"},
          [](const TrialResult& it) { return it.data().kind == DataKind::Stop; },
          tr("times beside their drop heights")},
         {{"scale", "floor"}, hasLengths, tr("measured heights")},
         {{"drop"},
          usesDropHeight,
          tr("rebounds or times that have no drop height of their own, and for times it needs a "
             "unit")},
         {{"read-at"},
          [](const TrialResult& it) { return it.isReadOnTheBall(); },
          tr("a list of heights with no --floor")},
         {{"preset"},
          [](const TrialResult& it) { return it.ball != nullptr; },
          tr("trials of that ball, and this table names others")},
         {{"ball"},
          [](const TrialResult& it) { return it.table->table.isOfFilm(); },
          tr("a film")}}};
    for (const auto& [options, isMet, what] : needs) {
        for (const QString& option : options) {
            if (arguments_.flag(option) && std::ranges::none_of(set.trials, isMet)) {
                throw InputError(
                    tr("--%1 cannot act on these data. It is for %2").arg(option, what));
            }
        }
    }
}

} // namespace bouncelab
