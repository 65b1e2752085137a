#pragma once

#include "core/analysis/episode.h"
#include "core/analysis/sweep.h"
#include "core/book/results.h"
#include "core/engine/simulation.h"
#include "ui/chart/plotter.h"
#include "ui/scene/overlays.h"

#include <QCoreApplication>
#include <QPainter>

#include <memory>

namespace bouncelab {

/// A step of a lesson, with its numbers filled in.
struct Slide {
    LessonStep step;
    QString heading;
    QString words;
};

/// A picture for a report: black on white, at a size of its own, whatever the window is like.
struct Figure {
    enum class Subject : std::uint8_t { Scene, Chart, SceneAndChart, Bounce, Strip };

    /// Units of the painter to a centimetre. Type is 11 of them high, which is about 8 points.
    static constexpr double unitsPerCm = 96 / 2.54;

    /// Of a slide that fills a wide screen, and the magnification at which a room can read it.
    static constexpr QSizeF slideCentimetres{25.4, 14.2875};
    static constexpr double slideMagnification = 1.8;

    Subject subject = Subject::Scene;
    QString title;
    QSizeF centimetres{17, 10};
    /// Scales type and lines together.
    double magnification = 1;
    /// False for a part of a slide, which has no title and no caption.
    bool headed = true;
    /// In a report those two are text beside it.
    bool paintsHeading = true;
    /// In place of all else, a lesson's step as it is presented.
    std::shared_ptr<const Slide> slide;

    const Recording* run = nullptr;
    const Recording* pinned = nullptr;
    /// For a figure that may outlast the owner of those two.
    std::vector<std::shared_ptr<const Simulation>> keptRuns;
    /// Null where there is none.
    std::shared_ptr<const BookResults> results;
    Bookmark bookmark;
    std::shared_ptr<const SweepResult> sweep;
    double time = 0;
    std::optional<BodyId> body;
    Overlays overlays;
    /// None shows the whole way of the balls so far.
    std::optional<Box> view;
    /// Without a view, what is to be framed in place of that way, and when its arrows must fit.
    std::optional<Box> action;
    std::optional<double> framedAt;
    std::shared_ptr<const Plotter> plotter;
    /// In place of a plotter: a chart that is ready, and so needs no run.
    std::optional<Plot> plot;
    QString plotCaption;
    Range span;
    bool mistakes = false;
    bool shaded = false;
    /// The bounce that a strip and its charts show, and whether the scene closes in on it.
    std::shared_ptr<const Episode> episode;
    bool closeUp = false;
    /// Why the run ends early; empty unless it does.
    QString stopReason;
    /// For a figure that is painted on another thread: false once it should give up.
    std::function<bool()> isWanted;

    [[nodiscard]] QSizeF size() const { return unitsPerCm * centimetres; }
    /// What its scene is drawn from.
    [[nodiscard]] const Recording& shownRun() const {
        return closeUp ? episode->within(*run) : *run;
    }
    /// What it says under its title.
    [[nodiscard]] QString caption() const;
    void paint(QPainter& painter) const;
    [[nodiscard]] const Analysis* analysis() const {
        return results ? results->setAt(bookmark).analysis.get() : nullptr;
    }
    /// Those of the lab book, the sweep's, then those of the episode.
    [[nodiscard]] std::vector<NamedPlotter> analysisCharts() const;

    /// The model, the air and gravity, in a line.
    static QString conditionsOf(const Scene& scene);
    static QFont font();

    Q_DECLARE_TR_FUNCTIONS(Figure)
};

} // namespace bouncelab
