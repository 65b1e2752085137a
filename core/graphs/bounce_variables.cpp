// The tables of bounces and of trials, which both read a trial's flights.

#include "core/book/book_words.h"
#include "core/book/trial_settings.h"
#include "core/fitting/priors.h"
#include "core/graphs/variables.h"
#include "core/tables/unit_table.h"
#include "core/words/fit_words.h"

namespace bouncelab {
namespace {

bool hasTypedHeights(const TrialResult& trial) {
    return trial.data().kind == DataKind::Heights || trial.data().kind == DataKind::Stop;
}

/// The top of a parabola through that flight's own points. The fit ties each apex to its flight's
/// time, and then a graph of one against the other would test nothing.
std::optional<Estimate> measuredApexOf(const TrialFit& fit, std::size_t flight) {
    const Motion& motion = fit.result().motion;
    const auto own = std::ranges::equal_range(
        fit.drop.places ? std::span(fit.used) : std::span<const DataPoint>(), flight, {},
        [&motion](const DataPoint& it) { return motion.flightAt(it.t); });
    std::vector<CurvePoint> points;
    for (std::size_t i = 0; i < own.size(); i += 1 + own.size() / 100) {
        points.push_back({own[static_cast<std::ptrdiff_t>(i)].t - own.front().t,
                          {own[static_cast<std::ptrdiff_t>(i)].y, fit.noise}});
    }
    const std::optional<FittedCurve> curve = FittedCurve::through(points, CurveKind::Quadratic);
    const double top =
        curve ? -curve->parameters()[1].value().value / (2 * curve->parameters()[2].value().value)
              : -1;
    return top > 0 && top < points.back().x ? std::optional(curve->at(top)) : std::nullopt;
}

/// Reads the trials of one table alike: in one unit of length, and all with the true e or all with
/// the textbook's.
class FlightReader {
public:
    explicit FlightReader(std::span<const VariableRow> trials)
        : isTrue_(std::ranges::all_of(
              trials, [](const VariableRow& it) { return it.trial->fit().result().isTrue; })) {
        const auto typed = std::ranges::find_if(
            trials, [](const VariableRow& it) { return hasTypedHeights(*it.trial); });
        if (typed != trials.end()) {
            const std::optional<double> given = typed->trial->data().metresPerUnit;
            const QString symbol = Unit::symbolOf(Unit::Kind::Length, given);
            if (!given || !symbol.isEmpty()) {
                unit_ = symbol;
                metres_ = given.value_or(typed->trial->fit().metresPerUnit);
            }
        }
    }

    [[nodiscard]] bool isTrue() const { return isTrue_; }
    [[nodiscard]] const QString& unit() const { return unit_; }
    [[nodiscard]] double metres() const { return metres_; }
    [[nodiscard]] const Result& resultOf(const TrialResult& trial) const {
        return isTrue_ ? trial.fit().result() : trial.fit().textbook;
    }

    /// As it was typed, if it was.
    [[nodiscard]] Datum apex(const TrialResult& trial, std::size_t flight) const {
        const TrialFit& fit = trial.fit();
        const std::vector<Estimate>& apexes = resultOf(trial).apexes;
        if (fit.speeds || flight >= apexes.size()) {
            return {};
        }
        if (flight == 0 && fit.drop.firstIsUnseen) {
            return {{fit.data.dropHeight.value_or(std::nan("")) / metres_},
                    trial.instruments.height / metres_};
        }
        Datum apex{measuredApexOf(fit, flight).value_or(apexes[flight]).times(1 / metres_)};
        for (const Observation& seen : fit.drop.observations) {
            if (hasTypedHeights(trial) && seen.kind == Observation::Kind::Apex &&
                seen.flight == flight) {
                apex.estimate.value =
                    seen.value * (trial.data().metresPerUnit.value_or(fit.metresPerUnit) / metres_);
                apex.systematic = trial.instruments.height / metres_;
                // A drop height is set, and not judged by eye.
                apex.estimate.uncertainty *= flight > 0 ? 1 : 0;
            }
        }
        return apex;
    }

    /// Of a speed or a time, which goes with the root of that flight's apex.
    [[nodiscard]] Datum withApex(double value, const TrialResult& trial, std::size_t flight) const {
        const Datum own = apex(trial, flight);
        const double share = value / (2 * own.estimate.value);
        return std::isfinite(share)
                   ? Datum{{value, share * own.estimate.uncertainty}, share * own.systematic}
                   : Datum{{value}};
    }

    /// From impact to impact; NaN unless it was timed.
    [[nodiscard]] Datum flightTime(const TrialResult& trial, std::size_t flight) const {
        const std::vector<FloorTouch>& touches = resultOf(trial).motion.touches;
        const bool timed =
            trial.data().holdsTimes() && !trial.fit().speeds &&
            (trial.data().kind != DataKind::Stop || trial.data().timed == TimedSpan{1, 2});
        return timed && flight > 0 && flight + 1 < touches.size()
                   ? withApex(touches[flight + 1].time - touches[flight].time, trial, flight)
                   : Datum();
    }

    /// Such as `Rebound 2 (cm)`, for the columns of that part in tables of that kind.
    [[nodiscard]] static QStringList headingsOf(std::span<const VariableRow> trials,
                                                DataKind kind) {
        QStringList headings;
        for (const VariableRow& row : trials) {
            const ReadTable& table = row.trial->table->table;
            headings << (table.reading.kind == kind
                             ? QStringList{table.headingOf(row.trial->key.anchor.column)}
                             : QStringList());
        }
        headings.removeDuplicates();
        return headings;
    }

private:
    bool isTrue_;
    QString unit_ = "m";
    double metres_ = 1;
};

const Bounce* bounceNumbered(const Result& result, std::size_t number) {
    const auto found = std::ranges::find(result.bounces, number, &Bounce::number);
    return found != result.bounces.end() ? &*found : nullptr;
}

/// The row in which a flight begins, or in which a list has it.
std::size_t sheetRowOf(const TrialResult& trial, std::size_t flight) {
    const TrialFit& fit = trial.fit();
    const Motion& motion = fit.result().motion;
    const auto later = std::ssize(motion.touches) - 1 - static_cast<std::ptrdiff_t>(flight);
    const std::ptrdiff_t place =
        trial.data().kind == DataKind::Track
            ? std::ranges::lower_bound(fit.used, motion.touches[flight].time, {}, &DataPoint::t) -
                  fit.used.begin()
            : std::ssize(fit.used) - later - (trial.data().kind == DataKind::Times ? 1 : 0);
    return place >= 0 && place < std::ssize(fit.used)
               ? trial.cells().cellAt(fit.used[static_cast<std::size_t>(place)].row).row
               : SIZE_MAX;
}

VariableTable tableWith(std::vector<VariableRow> rows) {
    const std::size_t size = rows.size();
    return {size, [all = std::make_shared<const std::vector<VariableRow>>(std::move(rows))](
                      std::size_t row) { return (*all)[row]; }};
}

/// Adds columns that are read from a row's trial and flight.
auto adderFor(VariableTable& table) {
    return
        [&table](QStringList names, const QString& label, const QString& unit,
                 const std::function<Datum(const TrialResult&, std::size_t)>& read) -> Variable& {
            return table.variables.emplace_back(Variable{
                std::move(names), label, unit, [read, rowAt = table.rowAt](std::size_t row) {
                    const VariableRow origin = rowAt(row);
                    return read(*origin.trial, origin.flight);
                }});
        };
}

void addTrialNumber(VariableTable& table, const QString& label, bool isSetting) {
    table
        .addExact(QStringList{"trial"} + QStringList(isSetting ? 1 : 0, "setting"), label, {},
                  [rowAt = table.rowAt](std::size_t row) {
                      const VariableRow origin = rowAt(row);
                      return static_cast<double>(origin.trial - origin.set->trials.data() + 1);
                  })
        .kind = Variable::Kind::Count;
}

} // namespace

VariableTable Variables::ofBounces(const Rows& trials) {
    const FlightReader reader(trials);
    // The flight before the first bounce has a row too, for its apex.
    Rows rows;
    for (const VariableRow& own : trials) {
        std::set<std::size_t> flights;
        for (const Bounce& bounce : reader.resultOf(*own.trial).bounces) {
            flights.insert({bounce.number - 1, bounce.number});
        }
        std::ranges::transform(flights, std::back_inserter(rows), [&own](std::size_t flight) {
            return VariableRow{own.set, own.trial, sheetRowOf(*own.trial, flight), flight};
        });
    }
    VariableTable table = tableWith(std::move(rows));
    const auto add = adderFor(table);
    const auto ofBounce =
        [reader](const std::function<Datum(const TrialResult&, const Bounce&)>& read) {
            return [=](const TrialResult& trial, std::size_t number) {
                const Bounce* bounce = bounceNumbered(reader.resultOf(trial), number);
                return bounce != nullptr ? read(trial, *bounce) : Datum();
            };
        };
    add({"number", "n", "bounce"}, tr("Bounce"), {}, [](const TrialResult&, std::size_t number) {
        return Datum{{static_cast<double>(number)}};
    }).kind = Variable::Kind::Count;
    add({"t", "time"}, tr("Time"), "s", [reader](const TrialResult& trial, std::size_t number) {
        const Result& result = reader.resultOf(trial);
        return number > 0 && result.bounces[0].time ? Datum{{result.motion.touches[number].time}}
                                                    : Datum();
    }).headings = FlightReader::headingsOf(trials, DataKind::Times);
    add({"apex_before"}, tr("Apex before"), reader.unit(),
        ofBounce([reader](const TrialResult& trial, const Bounce& it) {
            return reader.apex(trial, it.number - 1);
        }))
        .source = "before";
    add({"apex", "h", "height"}, tr("Apex"), reader.unit(),
        std::bind_front(&FlightReader::apex, reader))
        .source = "after";
    table[u"apex"].headings = FlightReader::headingsOf(trials, DataKind::Heights);
    add({"flight_time", "T"}, tr("Flight time"), "s",
        std::bind_front(&FlightReader::flightTime, reader))
        .source = "after";
    table[u"flight_time"].headings = FlightReader::headingsOf(trials, DataKind::Intervals);
    add({"speed_in", "speed"}, tr("Speed in"), "m/s",
        ofBounce([reader](const TrialResult& trial, const Bounce& it) {
            return reader.withApex(it.speed, trial, it.number - 1);
        }))
        .source = "before";
    table[u"speed_in"].headings = QStringList{"impact speed (m/s)"};
    add({"speed_out"}, tr("Speed out"), "m/s",
        ofBounce([reader](const TrialResult& trial, const Bounce& it) {
            return reader.withApex(it.e.value * it.speed, trial, it.number);
        }))
        .source = "after";
    add({"restitution", "e"}, FitWords::nameOfE(reader.isTrue()), {},
        ofBounce([](const TrialResult&, const Bounce& it) { return Datum{it.e}; }));
    const bool weighed = addBall(table, trials);
    const QString mass = weighed ? "mass" : "unit_mass";
    table.addFormula({"flight_height"}, tr("Height from flight time"), reader.unit(),
                     "g * flight_time^2 / 8 / " + QString::number(reader.metres(), 'g', 15));
    table.addFormula({"percent_lost"}, tr("Energy lost"), "%", "100 * (1 - e^2)");
    table.addFormula({"energy_lost"}, tr("Energy lost"), weighed ? "J" : "J/kg",
                     mass + " * speed_in^2 * (1 - e^2) / 2");
    table.addFormula({"impulse"}, tr("Impulse"), weighed ? "N·s" : "N·s/kg",
                     mass + " * (speed_in + speed_out)");
    add({"contact_time"}, tr("Contact time"), "s",
        ofBounce([](const TrialResult& trial, const Bounce& it) {
            // That of a ball which is only weighed and measured is a guess.
            if (trial.ball == nullptr || trial.ball->body.preset.empty()) {
                return Datum();
            }
            const double time = trial.ball->lawUnder(1).contactAt(it.speed);
            return Datum{{time}, prior::presetContact * time};
        }));
    table.addFormula({"force"}, tr("Mean net force"), "N", "impulse / contact_time");
    addTrialNumber(table, tr("Trial"), false);
    return table;
}

VariableTable Variables::ofTrials(const BookResults& results, const Rows& trials) {
    const FlightReader reader(trials);
    VariableTable table = tableWith(trials);
    const auto add = adderFor(table);
    const auto restitutionOf = [](const Result& result, const Instruments& instruments) {
        return Datum{instruments.withChanceIn(result), instruments.systematicIn(result)};
    };
    add({"restitution", "e"}, FitWords::nameOfE(reader.isTrue()), {},
        [=](const TrialResult& trial, std::size_t) {
            return restitutionOf(reader.resultOf(trial), trial.instruments);
        })
        .source = "e";
    add({"textbook"}, FitWords::nameOfE(false), {}, [=](const TrialResult& trial, std::size_t) {
        return restitutionOf(trial.fit().textbook, trial.instruments);
    }).source = "e";
    table[u"textbook"].kind = reader.isTrue() ? Variable::Kind::Measured : Variable::Kind::Unlisted;
    Variable& drop =
        add({"drop"}, tr("Drop height"), reader.unit(),
            [reader](const TrialResult& trial, std::size_t) { return reader.apex(trial, 0); });
    drop.kind = Variable::Kind::Chosen;
    const auto dropHeight = std::ranges::find_if(results.settings, TrialSettings::isDropHeight);
    drop.setting = dropHeight != results.settings.end() ? *dropHeight : "";
    add({"rebound"}, tr("Rebound"), reader.unit(), [reader](const TrialResult& trial, std::size_t) {
        return trial.data().kind != DataKind::Stop ? reader.apex(trial, 1) : Datum();
    }).headings = FlightReader::headingsOf(trials, DataKind::Heights);
    table.addFormula({"height_ratio"}, tr("Height ratio e²"), {}, "textbook^2");
    table.addFormula({"percent_lost"}, tr("Energy lost"), "%", "100 * (1 - e^2)");
    add({"speed_in", "speed"}, tr("Impact speed"), "m/s",
        [reader](const TrialResult& trial, std::size_t) {
            return reader.withApex(reader.resultOf(trial).speed.value_or(std::nan("")), trial, 0);
        });
    table.addFormula({"speed_out"}, tr("Speed out"), "m/s", "e * speed_in");
    add({"flight_time", "T"}, tr("First flight"), "s",
        [reader](const TrialResult& trial, std::size_t) { return reader.flightTime(trial, 1); });
    add({"time"}, tr("Measured time"), "s", [](const TrialResult& trial, std::size_t) {
        return trial.data().kind == DataKind::Stop
                   ? Datum{{trial.fit().used[0].t, trial.fit().drop.noise.time},
                           trial.instruments.timeIsRandom ? 0 : trial.instruments.time}
                   : Datum();
    }).headings = FlightReader::headingsOf(trials, DataKind::Stop);
    add({"time_to_stop"}, tr("Time to stop"), "s", [reader](const TrialResult& trial, std::size_t) {
        return Datum{reader.resultOf(trial).timeToStop.value_or(Datum().estimate)};
    });
    add({"gravity"}, tr("Gravity g"), "m/s²", [](const TrialResult& trial, std::size_t) {
        return Datum{trial.fit().gravity.value_or(Datum().estimate)};
    });
    addBall(table, trials);
    addTrialNumber(table, tr("Trial"), results.varied.empty());

    QStringList groups;
    std::map<const TrialResult*, double> places;
    for (const SetResult& set : results.sets) {
        for (const GroupResult& group : set.groups) {
            groups << BookWords::nameOf(results, set, group);
            for (const std::size_t trial : group.trials) {
                places[&set.trials[trial]] = static_cast<double>(groups.size());
            }
        }
    }
    add({"group"}, tr("Group"), {}, [places](const TrialResult& trial, std::size_t) {
        return places.contains(&trial) ? Datum{{places.at(&trial)}} : Datum();
    }).categories = groups;
    return table;
}

} // namespace bouncelab
