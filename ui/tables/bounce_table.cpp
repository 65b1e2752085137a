#include "ui/tables/bounce_table.h"

#include "core/words/messages.h"
#include "ui/common/colours.h"
#include "ui/common/words.h"

#include <QApplication>
#include <QTimer>

namespace bouncelab {
namespace {

/// A view keeps a record for each row, so it would stall on millions. The CSV has them all.
constexpr std::size_t mostBounceRows = 100'000;

QString textOrDash(const std::optional<double>& value) {
    return value ? smallText(*value, 4) : QStringLiteral("–");
}

QString ratioText(const Impact& impact, std::optional<double> ratio) {
    return ratio && (!impact.soft || impact.soft->parted) ? narrowText(*ratio, 3)
                                                          : QStringLiteral("–");
}

QString angleText(const Scene& scene, const Impact& impact, std::string_view key) {
    const Cell angle =
        std::ranges::find(impactColumns(), key, &Column<Impact>::key)->read(scene, impact);
    return std::holds_alternative<double>(angle) ? fixedText(std::get<double>(angle), 1)
                                                 : QStringLiteral("–");
}

/// It rises by less than a millimetre, and is far slower than the ball's first.
bool isTiny(const Recording& run, const Impact& impact) {
    constexpr double lowestSeen = 1e-3;
    constexpr double shareOfFirst = 0.1;
    const auto approachOf = [](const Impact& it) {
        return std::abs(dot(it.before.velocity, it.normal));
    };
    const double approach = approachOf(impact);
    return std::holds_alternative<SurfaceId>(impact.other) &&
           approach * approach < 2 * run.scene().gravity * lowestSeen &&
           approach < shareOfFirst * approachOf(run.impacts()[run.impactsOf(impact.body)[0]]);
}

} // namespace

std::vector<ReadingModel::Heading> BounceTableModel::allHeadings() {
    using enum Rank;
    const QString speed = fixedText(-88, 3);
    const QString spin = fixedText(-888, 1);
    const QString slant = tr("Between the path and the normal to the surface");
    const QString small = smallText(1e-10, 4);
    const QString sideways = tr("Horizontal velocity, positive to the right");
    const QString upward = tr("Vertical velocity, positive upward");
    const QString turning = tr("Positive is anticlockwise");
    return {
        {"name", tr("Ball"), {}, QStringLiteral("88888888888"), Always, Qt::AlignLeft},
        {"other", tr("Against"), {}, QStringLiteral("888888888"), Never, Qt::AlignLeft},
        {"number", tr("No."), tr("Which of this ball's bounces it is"), "88–888", Always},
        {"time", tr("Time\n(s)"), tr("The instant of the impact"), fixedText(88, 4), Always},
        {"e", "e", tr("The speed of parting over the speed of approach"), fixedText(-8, 3), Always},
        {"speed-in", tr("Speed\nin\n(m/s)"), tr("Just before the impact"), fixedText(88, 3),
         Second},
        {"speed-out", tr("Speed\nout\n(m/s)"), tr("Just after the impact"), fixedText(88, 3),
         Always},
        {"angle-in", tr("Angle\nin\n(°)"), slant, fixedText(88, 1), Second},
        {"angle-out", tr("Angle\nout\n(°)"), slant, fixedText(88, 1), Always},
        {"vx-in", tr("vx in\n(m/s)"), sideways, speed},
        {"vx-out", tr("vx out\n(m/s)"), sideways, speed},
        {"vy-in", tr("vy in\n(m/s)"), upward, speed},
        {"vy-out", tr("vy out\n(m/s)"), upward, speed},
        {"spin-before", tr("Spin\nin\n(rad/s)"), turning, spin, Second},
        {"spin-after", tr("Spin\nout\n(rad/s)"), turning, spin, Always},
        {"contact", tr("Contact"), tr("Whether the ball slid throughout or gripped"),
         Words::of(Regime::Gripped)},
        {"lost", tr("Lost\n(J)"), tr("The energy that the impact took"), small, Fourth},
        {"apex", tr("Apex\n(m)"), tr("The height of the flight that follows"), small, Third},
        {"flight", tr("Flight\n(s)"), tr("The duration of the flight that follows"), small},
        {"duration", tr("Lasts"), tr("The contact time"), "⚠ 8.88 ms", First},
        {"peak", tr("Peak\n(N)"), tr("The peak of the normal force"), "⚠ 88888", First},
        {"depth", tr("Depth"), tr("The greatest depth"), "⚠ 8.88 mm"},
        {"ex", "ex", tr("The tangential restitution that results"), fixedText(-8, 3)},
        {"reversals", tr("Reversals"), tr("How often friction changes direction"), {}}};
}

bool BounceTableModel::applies(int column) const {
    return column < Duration || workbench_.now().recording().scene().contact == ContactModel::Soft;
}

BounceTableModel::BounceTableModel(const Workbench& workbench, QObject* parent)
    : ReadingModel(allHeadings(), parent), workbench_(workbench) {
    workbench.onChange(Change::Run | Change::Selected, this, &BounceTableModel::restart);
    workbench.onChange(Change::Step | Change::Scene, this,
                       [this] { setFutureHidden(workbench_.now().hidesFuture()); });
    workbench.onChange(Change::Growth, this, &BounceTableModel::grow);

    restart();
}

ImpactList BounceTableModel::impacts() const {
    return {workbench_.now().recording(), workbench_.now().selectedBody()};
}

Impact BounceTableModel::impactIn(int row) const {
    return impacts().seen(members_.at(static_cast<std::size_t>(row)).front());
}

void BounceTableModel::takeImpacts() {
    const ImpactList all = impacts();
    for (; taken_ < std::min(all.size(), mostBounceRows); ++taken_) {
        const Impact& impact = all[taken_];
        std::size_t row = members_.size();
        if (isTiny(workbench_.now().recording(), impact)) {
            row = runOuts_.try_emplace(impact.body, row).first->second;
        } else {
            runOuts_.erase(impact.body);
        }
        members_.resize(std::max(members_.size(), row + 1));
        members_[row].push_back(taken_);
    }
}

int BounceTableModel::rowsPast() const {
    const auto next =
        std::ranges::lower_bound(members_, impacts().countAt(workbench_.now().time), {},
                                 [](const auto& row) -> std::size_t { return row.front(); });
    return std::min(rows_, static_cast<int>(next - members_.begin()));
}

std::optional<int> BounceTableModel::latestRow() const {
    return past_ > 0 ? std::optional(past_ - 1) : std::nullopt;
}

int BounceTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : rows_;
}

void BounceTableModel::restart() {
    beginResetModel();
    members_.clear();
    runOuts_.clear();
    taken_ = 0;
    takeImpacts();
    rows_ = static_cast<int>(members_.size());
    past_ = rowsPast();
    endResetModel();
}

void BounceTableModel::grow() {
    takeImpacts();
    if (rows_ > 0) {
        emit dataChanged(index(0, Number), index(rows_ - 1, Flight), {Qt::DisplayRole});
    }
    if (const auto rows = static_cast<int>(members_.size()); rows > rows_) {
        beginInsertRows({}, rows_, rows - 1);
        rows_ = rows;
        endInsertRows();
    }
}

void BounceTableModel::followCursor() {
    const int before = std::exchange(past_, rowsPast());
    if (before != past_) {
        emit dataChanged(index(std::min(before, past_), 0),
                         index(std::max(before, past_) - 1, columnCount() - 1),
                         {Qt::ForegroundRole, Qt::DisplayRole});
    }
}

void BounceTableModel::setFutureHidden(bool hidden) {
    if (std::exchange(futureHidden_, hidden) != hidden && rows_ > 0) {
        emit dataChanged(index(0, 0), index(rows_ - 1, columnCount() - 1), {Qt::DisplayRole});
    }
}

QVariant BounceTableModel::data(const QModelIndex& index, int role) const {
    // Another view may ask before this model has heard of a new run.
    if (!index.isValid() || index.row() >= rows_ ||
        members_[static_cast<std::size_t>(index.row())].back() >= impacts().size()) {
        return {};
    }
    const QPalette palette = QApplication::palette();
    switch (role) {
    case Qt::DisplayRole: {
        const auto column = static_cast<Column>(index.column());
        if (futureHidden_ && index.row() >= past_ && column > Number) {
            return QStringLiteral("?");
        }
        return members_[static_cast<std::size_t>(index.row())].size() > 1
                   ? runOutTextOf(index.row(), column)
                   : textOf(impactIn(index.row()), column);
    }
    case Qt::ToolTipRole:
        return isBeyondTheModel(impactIn(index.row())) ? Messages::beyondTheModel() : QVariant();
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    case Qt::DecorationRole:
        return index.column() == Name
                   ? colourOf(workbench_.now().scene(), impactIn(index.row()).body)
                   : QVariant();
    case Qt::ForegroundRole:
        return index.row() < past_ ? QVariant()
                                   : blend(palette.base().color(), palette.text().color(), 0.55F);
    default:
        return {};
    }
}

void BounceTableModel::readCells(int first, int last, const RowSink& sink) const {
    const Scene& scene = workbench_.now().recording().scene();
    const std::vector<std::string> titles = headingsOf(scene, {Table::Impacts});
    std::vector<Cell> cells(titles.begin(), titles.end());
    sink(cells);
    std::vector<std::uint32_t> places;
    for (int row = first; row <= last; ++row) {
        std::ranges::copy(members_.at(static_cast<std::size_t>(row)), std::back_inserter(places));
    }
    std::ranges::sort(places);
    for (const std::uint32_t place : places) {
        const Impact impact = impacts().seen(place);
        std::ranges::transform(impactColumns(), cells.begin(),
                               [&](const auto& column) { return column.read(scene, impact); });
        sink(cells);
    }
}

QString BounceTableModel::runOutTextOf(int row, Column column) const {
    const std::vector<std::uint32_t>& places = members_[static_cast<std::size_t>(row)];
    const ImpactList all = impacts();
    if (column == Number) {
        return QStringLiteral("%1–%2")
            .arg(all[places.front()].number)
            .arg(all[places.back()].number);
    }
    if (column == Lost) {
        double lost = 0;
        for (const std::uint32_t place : places) {
            lost += all[place].outcome.energyLost;
        }
        return smallText(lost, 4);
    }
    return column <= Time ? textOf(impactIn(row), column) : QStringLiteral("…");
}

QString BounceTableModel::textOf(const Impact& impact, Column column) const {
    const Scene& scene = workbench_.now().recording().scene();
    const BodyState& state =
        column == SpeedIn || column == VxIn || column == VyIn || column == SpinIn ? impact.before
                                                                                  : impact.after;
    switch (column) {
    case Name:
        return toQString(scene[impact.body].name).simplified();
    case Other:
        return toQString(nameOf(scene, impact.other)).simplified();
    case Number:
        return QString::number(impact.number);
    case Time:
        return narrowText(impact.time, 4);
    case Restitution:
        return ratioText(impact, restitutionOf(scene, impact));
    case SpeedIn:
    case SpeedOut:
        return narrowText(length(state.velocity), 3);
    case AngleIn:
    case AngleOut:
        return angleText(scene, impact, column == AngleIn ? "angle-in" : "angle-out");
    case VxIn:
    case VxOut:
        return narrowText(state.velocity.x, 3);
    case VyIn:
    case VyOut:
        return narrowText(state.velocity.y, 3);
    case SpinIn:
    case SpinOut:
        return spinText(state.spin);
    case Contact:
        return Words::of(impact.outcome.regime);
    case Lost:
        return smallText(impact.outcome.energyLost, 4);
    case NextApex:
        return textOrDash(impact.nextApex);
    case Flight:
        return textOrDash(impact.flightTime);
    default:
        return impact.soft ? softTextOf(scene, impact, column) : QString();
    }
}

QString BounceTableModel::softTextOf(const Scene& scene, const Impact& impact, Column column) {
    const SoftImpact& soft = *impact.soft;
    const QString doubt = soft.bottomedOut ? "⚠ " : "";
    const SmallUnit depth = smallLengthUnit(soft.peakDepth);
    switch (column) {
    case Duration:
        return soft.parted ? doubt + timeSinceText({0, soft.duration}, soft.duration) : tr("stays");
    case PeakForce:
        return doubt + roundedText(soft.peakForce, 3);
    case Depth:
        return doubt + roundedText(soft.peakDepth / depth.size, 3) + u' ' + depth.name;
    case Tangential:
        return ratioText(impact, tangentialRestitutionOf(scene, impact));
    default:
        return QString::number(soft.reversals);
    }
}

BounceTable::BounceTable(Workbench& workbench, QWidget* parent)
    : ReadingTable("bounce-table", new BounceTableModel(workbench), parent) {
    auto* bounces = static_cast<BounceTableModel*>(model());
    const auto showLatest = [this, bounces] {
        // Of several impacts at one instant, the one chosen stays marked.
        if (!isChoosing()) {
            markRow(bounces->latestRow());
        }
    };
    // While it plays, a crowd's rows go by faster than anyone reads, and need not cost every frame.
    constexpr int readableMs = 100;
    auto* pace = new QTimer(this);
    pace->setSingleShot(true);
    pace->setInterval(readableMs);
    const auto follow = [bounces, showLatest] {
        bounces->followCursor();
        showLatest();
    };
    connect(pace, &QTimer::timeout, this, follow);
    workbench.onChange(Change::Time, this, [&workbench, pace, follow] {
        if (!workbench.now().playing) {
            follow();
        } else if (!pace->isActive()) {
            pace->start();
        }
    });
    connect(bounces, &QAbstractItemModel::modelReset, this, showLatest);
    connect(this, &ReadingTable::rowChosen, &workbench,
            [bounces, &workbench](int row) { workbench.holdAt(bounces->impactIn(row).time); });
}

} // namespace bouncelab
