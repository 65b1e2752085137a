#pragma once

// Words for what the Qt-free core reports as data.

#include "core/analysis/sweep.h"
#include "core/engine/simulation.h"
#include "core/scene/validation.h"

#include <QCoreApplication>
#include <QLocale>
#include <QStringList>

#include <string_view>

namespace bouncelab {

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

class Messages {
    Q_DECLARE_TR_FUNCTIONS(Messages)

public:
    /// "must be positive, got -2": what follows the field's name.
    static QString causeOf(const SceneProblem& problem, const QLocale& locale = QLocale::c());

    static QString causeOf(const SweepProblem& problem, const Scene& scene,
                           const QLocale& locale = QLocale::c());
    /// How many runs gave no value, and why.
    static QStringList notesOn(const SweepResult& result);
    /// Why the run stopped short; empty if it has not.
    /// What to say before a run that may well reach the limit on memory; empty for any other.
    static QString warningOn(const Scene& scene);
    static QString stopOf(const Simulation& simulation, const QLocale& locale = QLocale::c());
    static QString beyondTheModel();
    /// What a reader of the run's numbers must know; empty if there is nothing.
    static QStringList cautionsOn(const Recording& run, const QLocale& locale = QLocale::c());

    /// "did you mean …?" if one of `known` is close to `given`; otherwise lists them. The first
    /// `shared` letters, which all have, do not count as likeness.
    static QString suggestion(const QString& given, const QStringList& known, qsizetype shared = 0);

private:
    static QString rangeCause(const SceneProblem& problem, const QLocale& locale);
};

} // namespace bouncelab
