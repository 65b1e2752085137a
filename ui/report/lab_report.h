#pragma once

#include "core/graphs/exhibits.h"
#include "ui/report/report.h"

namespace bouncelab {

/// Writes the report of a lab: of what was measured, or if nothing was, of the scene.
class LabReport {
    Q_DECLARE_TR_FUNCTIONS(LabReport)

public:
    enum class Format : std::uint8_t { Pdf, Odt };

    /// `figure` gives the results with every simulation, and if `showsScene`, the finished run with
    /// its title, moment and overlays.
    static Report compose(const Figure& figure);
    static bool showsScene(const LabBook& book);
    static QString nameOf(Section section);

    /// From the suffix; PDF unless it is that of OpenDocument.
    static Format formatOf(const QString& path);
    /// `isWanted` is for another thread than the window's; see Figure.
    static QByteArray bytesOf(const Report& report, Format format,
                              const std::function<bool()>& isWanted = {});

private:
    /// A report is for reading. The lab's file and the CSV have the rest.
    static constexpr std::size_t mostRows = 300;

    explicit LabReport(const Figure& figure);

    void addSection(Section section);
    void addWords(const std::string& words);
    void addCalculation();
    void addExhibits();
    void addPrediction();
    void addSimulation();
    /// In lab_report_data.cpp.
    void addData();
    /// In lab_report_results.cpp.
    void addResults();
    void addSetUp(const SetResult& set, const QString& prefix);
    void addOutcome(const SetResult& set, const QString& prefix);
    void addOmissions(const SetResult& set, const QString& prefix);
    static QString onTrack(const TrialResult& trial);

    /// Of a table with that many rows, it is given at most the first `mostRows`.
    void addTable(const Report::Table& table, const QString& caption, std::size_t rows);
    void addTable(const ResultTable& table, const QString& caption);
    void addFigure(const Plot& plot, const QString& title, const QString& legend, double heightCm);
    void addCharts(const Bookmark& bookmark, std::initializer_list<std::string_view> keys);

    const Figure& figure_;
    const BookResults& results_;
    const ResultTables tables_;
    const std::vector<Exhibits::Entry> exhibits_;
    Report report_;
    int tableCount_ = 0;
    int figureCount_ = 0;
};

} // namespace bouncelab
