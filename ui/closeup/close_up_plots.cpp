#include "ui/closeup/close_up_plots.h"

#include "core/recording/timeline.h"
#include "core/words/messages.h"
#include "ui/common/words.h"

#include <QLineF>

#include <algorithm>
#include <numeric>

namespace bouncelab {
namespace {

Look phaseLook(bool slipping, const Inks& inks) {
    return {Look::Kind::Band,
            blend(inks.paper, slipping ? slipColour : gripColour, 0.14F),
            {},
            slipping ? Look::Texture::Stripes : Look::Texture::Plain};
}

double heightAt(const QList<QPointF>& line, double x) {
    const auto next = std::ranges::lower_bound(line, x, {}, &QPointF::x);
    if (next == line.begin() || next == line.end()) {
        return (next == line.end() ? line.constLast() : line.constFirst()).y();
    }
    const QLineF piece(*(next - 1), *next);
    return piece.pointAt((x - piece.x1()) / piece.dx()).y();
}

} // namespace

NamedPlotter CloseUpPlotter::namesOf(Kind kind) {
    const auto all = std::to_array<NamedPlotter>({{"force", tr("Forces during the bounce"), {}},
                                                  {"spin", tr("Spin during the bounce"), {}},
                                                  {"loop", tr("Force against depth"), {}}});
    return all.at(static_cast<std::size_t>(kind));
}

std::optional<CloseUpPlotter::Kind> CloseUpPlotter::kindFor(const LessonStep& step) {
    constexpr auto keys = std::to_array<std::string_view>({"normal-force", "spin", "peak-depth"});
    const auto* found = std::ranges::find(keys, step.y);
    return step.panel == LessonStep::Panel::CloseUp && found != keys.end()
               ? std::optional(static_cast<Kind>(found - keys.begin()))
               : std::nullopt;
}

std::optional<QString> CloseUpPlotter::caption(const Scene& scene,
                                               const QString& conditions) const {
    const Impact& impact = episode_->impact;
    return tr("%1 on %2, bounce %3")
               .arg(toQString(nameOf(scene, impact.body)).simplified(),
                    toQString(nameOf(scene, impact.other)).simplified(),
                    QString::number(impact.number)) +
           "; " + conditions;
}

std::vector<NamedPlotter> CloseUpPlotter::allFor(const std::shared_ptr<const Episode>& episode) {
    std::vector<NamedPlotter> all;
    for (const Kind kind : {Kind::Force, Kind::Spin, Kind::Loop}) {
        if (episode) {
            all.emplace_back(namesOf(kind)).plotter =
                std::make_shared<CloseUpPlotter>(kind, episode);
        }
    }
    return all;
}

ContactReading CloseUpPlotter::readingOf(const Channel& channel, const PlotSource& source,
                                         double time) const {
    for (const ContactReading& contact :
         episode_->within(source.run).contactsOf(channel.body, time)) {
        if (contact.other == channel.other && contact.feature == channel.feature) {
            return contact;
        }
    }
    return {};
}

std::vector<CloseUpPlotter::Channel> CloseUpPlotter::channels() const {
    constexpr std::size_t most = 4;
    const Impact& own = episode_->impact;
    std::vector<Channel> all{{own.body, own.other, own.soft->feature}};
    for (const Impact& impact : episode_->impacts) {
        const auto isThis = [&](const Channel& known) {
            const bool samePair = std::minmax<Partner>({known.body, known.other}) ==
                                  std::minmax<Partner>({impact.body, impact.other});
            return samePair && known.feature == impact.soft->feature;
        };
        if (all.size() < most && std::ranges::none_of(all, isThis)) {
            all.push_back({impact.body, impact.other, impact.soft->feature});
        }
    }
    return all;
}

double CloseUpPlotter::axisValueOf(double time) const {
    return (time - episode_->contact.low) / smallTimeUnit(episode_->contact).size;
}

double CloseUpPlotter::timeAt(double axisValue) const {
    return episode_->contact.low + axisValue * smallTimeUnit(episode_->contact).size;
}

std::vector<PlotSeries> CloseUpPlotter::forceSeries(const PlotSource& source) const {
    const std::vector<Channel> all = channels();
    const std::vector<double> times = episode_->sampleTimes();
    const auto seriesOf = [&](const Channel& channel, const Look& look, const QString& name,
                              auto read) {
        PlotSeries series{look, {}, {}, name};
        for (const double time : times) {
            series.points << QPointF(axisValueOf(time), read(readingOf(channel, source, time)));
        }
        return series;
    };
    const auto normal = [](const ContactReading& now) { return now.normalForce; };
    const Scene& scene = source.run.scene();
    std::vector<PlotSeries> series;
    for (const Channel& channel : all) {
        const bool samePair = std::ranges::count(all, channel.other, &Channel::other) > 1 &&
                              scene[channel.body].shape != Shape::Ball;
        const QString pair = samePair
                                 ? tr("Normal") + u' ' + QString::number(channel.feature + 1)
                                 : tr("%1 on %2")
                                       .arg(toQString(nameOf(scene, channel.other)).simplified(),
                                            toQString(scene[channel.body].name).simplified());
        const std::size_t place = series.size();
        series.push_back(
            seriesOf(channel,
                     {Look::Kind::Line,
                      place == 0 ? source.inks.ink : colourAt(std::array{0U, 3U, 5U, 1U}.at(place)),
                      place == 0 ? std::nullopt : std::optional(place)},
                     all.size() == 1 ? tr("Normal") : pair, normal));
    }
    const PlotSeries friction =
        seriesOf(all[0], {Look::Kind::Line, slipColour, 2}, tr("Friction"),
                 [](const ContactReading& now) { return now.frictionForce; });
    const auto acts = [&](QPointF point) {
        return std::abs(point.y()) > 1e-4 * episode_->peakForce();
    };
    if (std::ranges::any_of(friction.points, acts)) {
        series.push_back(friction);
        for (const double sign : {1.0, -1.0}) {
            series.push_back(seriesOf(all[0], {Look::Kind::Ghost, source.inks.label()}, "±μN",
                                      [sign](const ContactReading& now) {
                                          return sign * now.friction * now.normalForce;
                                      }));
        }
    }
    return series;
}

std::vector<PlotSeries> CloseUpPlotter::spinSeries(const PlotSource& source) const {
    constexpr std::size_t most = 4;
    std::vector<PlotSeries> series;
    for (const BodyId body : episode_->bodies | std::views::take(most)) {
        if (source.run.scene()[body].anchored && body != episode_->impact.body) {
            continue;
        }
        series.push_back(
            {{Look::Kind::Line, colourOf(source.run.scene(), body),
              episode_->bodies.size() > 1 ? std::optional(lookPlaceOf(source.run.scene(), body))
                                          : std::nullopt},
             {},
             {},
             toQString(source.run.scene()[body].name).simplified()});
        for (const double time : episode_->sampleTimes()) {
            series.back().points << QPointF(axisValueOf(time),
                                            episode_->within(source.run).state(body, time).spin);
        }
    }
    return series;
}

Plot CloseUpPlotter::loopPlot(const PlotSource& source) const {
    constexpr int steps = 150;
    const Impact& impact = episode_->impact;
    const SmallUnit unit = smallLengthUnit(impact.soft->peakDepth);
    const Channel channel = channels().front();
    QList<QPointF> points;
    for (int i = 0; i <= steps; ++i) {
        const ContactReading now =
            readingOf(channel, source, impact.time + impact.soft->duration * i / steps);
        points << QPointF(now.depth / unit.size, now.normalForce);
    }
    const qsizetype deepest = std::ranges::max_element(points, {}, &QPointF::x) - points.begin();
    const QList<QPointF> in = points.first(deepest + 1);
    const QList<QPointF> out = points.sliced(deepest);
    std::vector<PlotSeries> series;
    // An elastic body rings on, so the area between its curves is no loss.
    if (std::ranges::none_of(episode_->bodies, [&](BodyId body) {
            return isElastic(source.run.scene()[body].shape);
        })) {
        series.push_back({{Look::Kind::Band, source.inks.shade(0.18F)},
                          in,
                          QList<QPointF>(out.rbegin(), out.rend())});
    }
    series.push_back({{Look::Kind::Line, source.inks.ink}, in, {}, tr("Going in")});
    series.push_back({{Look::Kind::Line, colourOf(source.run.scene(), impact.body), 2},
                      out,
                      {},
                      tr("Coming out")});
    return plotRound(tr("Depth (%1)").arg(unit.name), forceTitle(source), series);
}

void CloseUpPlotter::shadePhases(const PlotSource& source, Plot& plot) const {
    const Channel channel = channels().front();
    const std::vector<double> times = episode_->sampleTimes();
    for (std::size_t i = 1; i < times.size(); ++i) {
        const ContactReading now =
            readingOf(channel, source, std::midpoint(times[i - 1], times[i]));
        if (now.normalForce == 0) {
            continue;
        }
        const Look look = phaseLook(now.slipping, source.inks);
        const double left = axisValueOf(times[i - 1]);
        if (plot.patches.empty() || plot.patches.back().look != look ||
            plot.patches.back().area.right() < left - 1e-9) {
            plot.patches.push_back({{left, plot.y.low, 0, plot.y.high - plot.y.low}, look});
        }
        plot.patches.back().area.setRight(axisValueOf(times[i]));
    }
}

QString CloseUpPlotter::forceTitle(const PlotSource& source) const {
    const bool assumed = source.run.scene()[episode_->impact.body].assumed.contains("stiffness");
    return assumed ? tr("Force (N), stiffness assumed") : tr("Force (N)");
}

PlotSeries CloseUpPlotter::forceOfAnother(const Recording& run, const Impact& impact,
                                          const Inks& inks) const {
    const CloseUpPlotter other(kind_, std::make_shared<const Episode>(episodeOf(run, impact)));
    PlotSeries series = other.forceSeries({run, nullptr, std::nullopt, inks}).front();
    for (QPointF& point : series.points) {
        point.rx() = axisValueOf(episode_->contact.low + other.timeAt(point.x()) -
                                 other.episode_->contact.low);
    }
    return series;
}

void CloseUpPlotter::addCompared(const PlotSource& source, std::vector<PlotSeries>& forces) const {
    const Scene& scene = source.run.scene();
    const Impact& own = episode_->impact;
    if (const auto body = static_cast<BodyId>(compared_ - 1);
        compared_ > 0 && compared_ <= scene.bodies.size() && !source.run.impactsOf(body).empty()) {
        forces.push_back(
            forceOfAnother(source.run, ImpactList(source.run, body).seen(0), source.inks));
        forces.back().look.marker = 1;
        for (const auto& [each, whose] :
             {std::pair(&forces.front(), own.body), {&forces.back(), body}}) {
            each->look.colour = colourOf(scene, whose);
            each->name = toQString(scene[whose].name).simplified();
        }
    }
    if (const auto twin = source.pinnedTwinOf(own.body);
        twin && source.pinned != &source.run &&
        own.number <= source.pinned->impactsOf(*twin).size()) {
        forces.push_back(forceOfAnother(
            *source.pinned, ImpactList(*source.pinned, twin).seen(own.number - 1), source.inks));
        forces.back().look = {Look::Kind::Ghost, source.inks.ink};
        forces.back().name = tr("Before");
    }
}

Plot CloseUpPlotter::plotOver(const PlotSource& source, Range /*span*/) const {
    if (kind_ == Kind::Loop) {
        return loopPlot(source);
    }
    const QString title =
        tr("Time from the first touch (%1)").arg(smallTimeUnit(episode_->contact).name);
    std::vector<PlotSeries> forces = forceSeries(source);
    const bool rubs = forces.size() > channels().size();
    if (kind_ == Kind::Force) {
        addCompared(source, forces);
    }
    Plot plot = kind_ == Kind::Force ? plotRound(title, forceTitle(source), forces)
                                     : plotRound(title, tr("Spin (rad/s)"), spinSeries(source));
    plot.x = {title, axisValueOf(episode_->span().low), axisValueOf(episode_->span().high)};
    if (rubs) {
        shadePhases(source, plot);
    }
    return plot;
}

Legend CloseUpPlotter::legendAt(const PlotSource& source, double time, const Plot& plot) const {
    Legend rows = legendOf(plot);
    if (kind_ == Kind::Loop) {
        const SoftImpact& soft = *episode_->impact.soft;
        const ContactReading now = readingOf(channels().front(), source, time);
        if (const Look& first = plot.series.front().look; first.kind == Look::Kind::Band) {
            rows.push_back({first, tr("Normal loss %1 J").arg(roundedText(soft.normalLoss, 3))});
        }
        if (episode_->impacts.size() > 1) {
            rows.push_back({std::nullopt, tr("Bounce %1 alone").arg(episode_->impact.number)});
        }
        rows[time < soft.peakTime ? 0 : 1].now =
            QPointF(now.depth / smallLengthUnit(soft.peakDepth).size, now.normalForce);
        return rows;
    }
    for (LegendRow& row : rows) {
        const auto series = std::ranges::find(plot.series, row.name, &PlotSeries::name);
        row.value =
            fixedText(heightAt(series->points, axisValueOf(time)), std::min(plot.y.decimals(), 5));
    }
    for (const bool slipping : {true, false}) {
        const Look look = phaseLook(slipping, source.inks);
        if (std::ranges::count(plot.patches, look, &PlotPatch::look) > 0) {
            rows.push_back({look, Words::ofContact(slipping)});
        }
    }
    return rows;
}

} // namespace bouncelab
