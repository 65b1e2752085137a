#pragma once

#include "core/book/results.h"
#include "core/files/lab.h"

namespace bouncelab {

/// The subcommands that fit measurements and sweep parameters. Each throws Failure.
class AnalysisCommands {
    Q_DECLARE_TR_FUNCTIONS(AnalysisCommands)

public:
    static void fit(const QStringList& words);
    static void track(const QStringList& words);
    static void listen(const QStringList& words);
    static void sweep(const QStringList& words);

private:
    /// With the simulated ball of that data set as its scene.
    static void saveWithTwin(Lab lab, const SetResult& set, const QString& path);
};

} // namespace bouncelab
