#include "ui/figures/figure.h"

#include "ui/chart/chart_drawing.h"
#include "ui/closeup/close_up_plots.h"
#include "ui/common/words.h"
#include "ui/explainer/explanation.h"
#include "ui/figures/frame_strip.h"
#include "ui/figures/slide.h"
#include "ui/measure/book_charts.h"
#include "ui/measure/graph_plots.h"
#include "ui/scene/framing.h"
#include "ui/scene/layers.h"
#include "ui/sweep/sweep_plot.h"

#include <QFontInfo>

#include <QPicture>

#include <future>

namespace bouncelab {
namespace {

void paintFigureScene(QPainter& painter, const Figure& figure, QSizeF size) {
    const Box action = figure.action    ? *figure.action
                       : figure.closeUp ? frameOfEpisode(*figure.run, *figure.episode)
                                        : frameOfWhole(*figure.run, figure.time, figure.pinned);
    const Lens lens = figure.view
                          ? lensFor(*figure.view, size, {})
                          : lensFor(action, size, QFontMetricsF(Figure::font()), *figure.run,
                                    figure.overlays, {0, figure.framedAt.value_or(figure.time)});
    SceneFrame frame(*figure.run, figure.time, lens, {}, figure.body,
                     figure.closeUp ? figure.episode.get() : nullptr);
    frame.overlays = figure.overlays;
    frame.pinned = figure.pinned;
    frame.analysis = figure.analysis();
    frame.trailLines = 30'000;
    paintScene(painter, frame, Figure::font());
}

/// Qt Charts works only on the window's thread. Another one has the chart recorded there.
void paintOnWindowThread(QPainter& painter, const Figure& figure,
                         const std::function<void(QPainter&)>& paint) {
    if (!figure.isWanted) {
        paint(painter);
        return;
    }
    const auto recording =
        std::make_shared<std::packaged_task<QPicture()>>([paint, hints = painter.renderHints()] {
            QPicture picture;
            QPainter recorder(&picture);
            recorder.setRenderHints(hints);
            recorder.setFont(Figure::font());
            paint(recorder);
            recorder.end();
            return picture;
        });
    std::future<QPicture> picture = recording->get_future();
    QMetaObject::invokeMethod(qApp, [recording] { (*recording)(); });
    while (figure.isWanted()) {
        if (picture.wait_for(std::chrono::milliseconds(20)) == std::future_status::ready) {
            // A picture is stretched from the screen's resolution to that of what it is played on.
            const QPicture recorded = picture.get();
            painter.save();
            painter.scale(1.0 * recorded.logicalDpiX() / painter.device()->logicalDpiX(),
                          1.0 * recorded.logicalDpiY() / painter.device()->logicalDpiY());
            painter.drawPicture(0, 0, recorded);
            painter.restore();
            return;
        }
    }
}

void paintFigureChart(QPainter& painter, const Figure& figure, QSizeF size) {
    const auto source = [&figure] {
        return PlotSource{*figure.run, figure.pinned, figure.body, {}, figure.analysis()};
    };
    Plot plot = figure.plot ? *figure.plot : figure.plotter->plotOver(source(), figure.span);
    Legend legend = figure.plot ? GraphPlots::legendFor(plot)
                                : figure.plotter->legendAt(source(), figure.time, plot);
    // A band that is not drawn has nothing to say once the numbers are gone.
    std::erase_if(legend, [&](const LegendRow& row) {
        return plot.patches.empty() && row.look && row.look->kind == Look::Kind::Band &&
               std::ranges::count(plot.series, *row.look, &PlotSeries::look) == 0;
    });
    for (LegendRow& row : legend) {
        row = {row.look, row.name};
    }
    if (!figure.headed && legend.size() == 1) {
        legend.clear();
    }
    if (figure.shaded) {
        shadeUnderFirstCurve(plot, Inks().paper);
    }
    const bool marked = (figure.subject == Figure::Subject::SceneAndChart || !figure.headed) &&
                        figure.plotter->isAgainstTime();
    const auto* closeUp = dynamic_cast<const CloseUpPlotter*>(figure.plotter.get());
    const double cursor = closeUp != nullptr ? closeUp->axisValueOf(figure.time) : figure.time;
    paintOnWindowThread(painter, figure, [plot, legend, size, marked, cursor](QPainter& on) {
        const ChartDrawing drawing(plot, legend, size, Figure::font(), {});
        drawing.paintChart(on);
        drawing.paintLegend(on, legend);
        if (marked) {
            drawing.paintCursor(on, cursor);
        }
    });
}

std::shared_ptr<const Plotter> forcesIn(const std::shared_ptr<const Episode>& episode) {
    return std::make_shared<CloseUpPlotter>(CloseUpPlotter::Kind::Force, episode);
}

void paintFigureStrip(QPainter& painter, const Figure& figure, QSizeF size) {
    if (!figure.episode) {
        painter.drawText(QRectF({}, size), Qt::AlignCenter,
                         Figure::tr("A strip of frames needs a bounce."));
        return;
    }
    const double stripHeight = 0.48 * size.height();
    paintFrameStrip(painter, {size.width(), stripHeight}, *figure.run, *figure.episode,
                    figure.overlays.fringes);
    painter.translate(0, stripHeight);
    Figure forces = figure;
    forces.plotter = forcesIn(figure.episode);
    paintFigureChart(painter, forces, size - QSizeF(0, stripHeight));
}

void paintFigureBounce(QPainter& painter, const Figure& figure, QSizeF size) {
    if (const auto impact = impactToExplain(*figure.run, figure.body, figure.time)) {
        paintExplanation(painter, size, figure.run->scene(), *impact,
                         {figure.mistakes, !figure.headed}, {});
    } else {
        painter.drawText(QRectF({}, size), Qt::AlignCenter,
                         Figure::tr("There is no bounce to explain."));
    }
}

} // namespace

QFont Figure::font() {
    // A real family, since an SVG viewer does not know Qt's "Sans Serif".
    QFont font(QFontInfo(QFont()).family());
    font.setPixelSize(11);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QString Figure::conditionsOf(const Scene& scene) {
    QStringList parts{tr("%1 contact").arg(Words::of(scene.contact))};
    const Air air = scene.air.value_or(Air{});
    if (air.density == 0) {
        parts << tr("vacuum");
    } else {
        parts << (air.magnus ? tr("air of %1 kg/m³ with lift") : tr("air of %1 kg/m³"))
                     .arg(shortText(air.density));
    }
    return (parts << QStringLiteral("g = %1 m/s²").arg(shortText(scene.gravity))).join("; ");
}

std::vector<NamedPlotter> Figure::analysisCharts() const {
    std::vector<NamedPlotter> charts = BookCharts::plottersFor(results, bookmark);
    if (sweep) {
        const auto chart = std::make_shared<SweepPlotter>(sweep);
        charts.push_back({"sweep", chart->title(), chart});
    }
    std::ranges::move(CloseUpPlotter::allFor(episode), std::back_inserter(charts));
    return charts;
}

QString Figure::caption() const {
    if (plot) {
        return plotCaption;
    }
    QString conditions = conditionsOf(run->scene());
    std::shared_ptr<const Plotter> chart = subject == Subject::Chart ? plotter : nullptr;
    if (subject == Subject::Strip && episode) {
        chart = forcesIn(episode);
    }
    if (const auto own = chart ? chart->caption(run->scene(), conditions) : std::nullopt) {
        return *own;
    }
    if (pinned == nullptr || subject >= Subject::Bounce) {
        return conditions;
    }
    const QString before = conditionsOf(pinned->scene());
    return conditions + u'\n' +
           (before == conditions ? tr("Dashed: the run before") : tr("Dashed: %1").arg(before));
}

void Figure::paint(QPainter& painter) const {
    if (slide) {
        paintSlide(painter, *this);
        return;
    }
    const double margin = headed ? 5 : 0;
    constexpr int wrapped = Qt::TextWordWrap;
    const Inks inks;
    const QRectF page({}, size() / magnification);
    // Past the edge, so that rounding leaves no hairline there.
    const QRectF bleed = page.adjusted(-1, -1, 1, 1);
    const QRectF inside = page.adjusted(margin, margin, -margin, -margin);
    QFont bold = font();
    bold.setPixelSize(13);
    bold.setBold(true);
    const bool hasHeading = headed && paintsHeading;
    const QString heading = QFontMetricsF(bold).elidedText(
        paintsHeading ? title.simplified() : QString(), Qt::ElideRight, 1.8 * inside.width());
    const QString conditions = hasHeading ? caption() : QString();
    const double titleHeight =
        heading.isEmpty() ? 0 : QFontMetricsF(bold).boundingRect(inside, wrapped, heading).height();
    const QRectF subtitle = QFontMetricsF(font()).boundingRect(
        inside.adjusted(0, titleHeight, 0, 0), wrapped, conditions);
    const QRectF content =
        inside.adjusted(0, hasHeading ? titleHeight + subtitle.height() + 4 : 0, 0, 0);
    QRectF sceneArea = content;
    QRectF rest = content;
    // A slide is too low for one above the other.
    if (subject == Subject::SceneAndChart && magnification > 1) {
        sceneArea.setWidth(0.48 * content.width());
        rest.setLeft(sceneArea.right() + margin);
    } else if (subject == Subject::SceneAndChart) {
        sceneArea.setHeight(0.52 * content.height());
        rest.setTop(sceneArea.bottom() + margin);
    }
    const auto paintIn = [&](const QRectF& area, auto paintPart) {
        painter.save();
        painter.translate(area.topLeft());
        painter.setFont(font());
        paintPart(painter, *this, area.size());
        painter.restore();
    };

    painter.save();
    painter.scale(magnification, magnification);
    painter.setClipRect(page);
    painter.fillRect(bleed, inks.paper);
    if (subject == Subject::Scene || subject == Subject::SceneAndChart) {
        paintIn(sceneArea, paintFigureScene);
        // SVG has no clipping, so whatever reaches out of the scene is painted over.
        for (const QRectF& outside :
             {QRectF(bleed.topLeft(), QPointF(bleed.right(), sceneArea.top())),
              QRectF(QPointF(bleed.left(), sceneArea.bottom()), bleed.bottomRight()),
              QRectF(bleed.topLeft(), QPointF(sceneArea.left(), bleed.bottom())),
              QRectF(QPointF(sceneArea.right(), bleed.top()), bleed.bottomRight())}) {
            painter.fillRect(outside, inks.paper);
        }
    }
    if (subject == Subject::Strip) {
        paintIn(rest, paintFigureStrip);
    } else if (subject != Subject::Scene) {
        paintIn(rest, subject == Subject::Bounce ? paintFigureBounce : paintFigureChart);
    }
    painter.setPen(inks.ink);
    painter.setFont(bold);
    painter.drawText(inside, wrapped, heading);
    painter.setPen(inks.label());
    painter.setFont(font());
    painter.drawText(inside.adjusted(0, titleHeight, 0, 0), wrapped, conditions);
    painter.restore();
}

} // namespace bouncelab
