#pragma once

#include "ui/figures/figure.h"

namespace bouncelab {

class ReportPages;

/// The set-up, figures, bounce table, energy account and assumptions of one run, as an A4 PDF.
class LabReport {
    Q_DECLARE_TR_FUNCTIONS(LabReport)

public:
    /// `figure` gives the finished run, the title, and the moment and overlays of the scene.
    explicit LabReport(Figure figure)
        : figure_(std::move(figure)), run_(*figure_.run), scene_(run_.scene()) {}

    [[nodiscard]] QByteArray pdf() const;

private:
    /// Its first row is the heading.
    using Rows = QList<QStringList>;

    /// A report is for reading. The scene file and the CSV have the rest.
    static constexpr std::size_t mostReported = 12;

    /// The measurement and the sweep, where there is one.
    void addAnalysis(ReportPages& pages) const;
    [[nodiscard]] QStringList assumptions() const;

    // In lab_report_tables.cpp.
    static QString descriptionOf(const Body& body);
    [[nodiscard]] std::size_t bouncesOfEach() const;
    [[nodiscard]] Rows ballRows() const;
    [[nodiscard]] Rows softnessRows() const;
    [[nodiscard]] Rows startRows() const;
    [[nodiscard]] Rows pairRows() const;
    [[nodiscard]] Rows surfaceRows() const;
    [[nodiscard]] Rows bounceRows() const;
    [[nodiscard]] Rows softBounceRows() const;
    [[nodiscard]] std::vector<Impact> listedBounces() const;
    [[nodiscard]] Rows energyRows() const;

    Figure figure_;
    const Recording& run_;
    const Scene& scene_;
};

/// When the last ball came to rest, or else the end of the run.
double endOfMotion(const Recording& run);

} // namespace bouncelab
