#pragma once

#include "core/analysis/worked_bounce.h"

#include <QCoreApplication>
#include <QStringList>

namespace bouncelab {

/// The worked solution of one bounce, with its own numbers, as rich text.
class SolutionText {
    Q_DECLARE_TR_FUNCTIONS(SolutionText)

public:
    /// A `brief` one fits on a slide: where friction acts, it keeps to the steps that decide it.
    SolutionText(const Scene& scene, const WorkedBounce& bounce, bool brief = false)
        : scene_(scene), bounce_(bounce), brief_(brief) {}

    /// Each stage's heading and lines, in which _n and _t stand for the subscripts ⊥ and ∥.
    using Stages = QList<std::pair<QString, QStringList>>;
    [[nodiscard]] Stages working() const;

    [[nodiscard]] QString title() const;
    /// Its stages, or else what the usual mistakes would give. What does not apply is left out.
    [[nodiscard]] QStringList stages(bool mistakes) const;

private:
    [[nodiscard]] bool isPair() const {
        return std::holds_alternative<BodyId>(bounce_.impact.other);
    }

    [[nodiscard]] Stages wrongWays() const;
    /// The other ball's side of the impact, along the same normal.
    [[nodiscard]] WorkedBounce partner() const;
    [[nodiscard]] QStringList resolvingBoth() const;
    [[nodiscard]] QStringList alongLineOfCentres() const;
    [[nodiscard]] QStringList recombiningBoth() const;
    [[nodiscard]] QStringList frictionInBrief() const;
    [[nodiscard]] QString spinOut() const;
    [[nodiscard]] QString speed(double value) const;
    [[nodiscard]] QStringList resolving() const;
    /// Where e comes from, unless it is simply the ball's.
    [[nodiscard]] QStringList originOfRestitution() const;
    [[nodiscard]] QString gripNeeds(const QString& impulse) const;
    [[nodiscard]] QStringList alongNormal() const;
    [[nodiscard]] QStringList alongSurface() const;
    [[nodiscard]] QStringList softNormal() const;
    [[nodiscard]] QStringList softSurface() const;
    [[nodiscard]] QStringList recombining() const;
    [[nodiscard]] QStringList energyCheck() const;

    const Scene& scene_;
    const WorkedBounce& bounce_;
    bool brief_;
};

} // namespace bouncelab
