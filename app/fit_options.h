#pragma once

#include "app/arguments.h"
#include "core/book/results.h"

namespace bouncelab {

/// What the options of `fit` say of the data and of the ball. Whatever is wrong with them throws
/// InputError.
class FitOptions {
    Q_DECLARE_TR_FUNCTIONS(FitOptions)

public:
    static QList<QCommandLineOption> all();

    /// The arguments must outlive it.
    /// With `stretchIsOfGraph`, --from and --to do not limit the fit.
    FitOptions(const Arguments& arguments, bool stretchIsOfGraph)
        : arguments_(arguments), stretchIsOfGraph_(stretchIsOfGraph) {}

    /// That of --preset, if it is given.
    static std::optional<Body> presetIn(const Arguments& arguments);

    [[nodiscard]] DataHints hints() const;
    void applyTo(Measurement& data) const;
    void applyTo(DataSet& set) const;
    /// Refuses an option that can act on none of the data set's trials.
    void requireAllAct(const SetResult& set) const;

private:
    [[nodiscard]] std::optional<RealBall> ballFrom(std::optional<RealBall> known) const;

    const Arguments& arguments_;
    bool stretchIsOfGraph_;
};

} // namespace bouncelab
