#include "ui/tables/ball_table.h"

#include "core/files/messages.h"
#include "core/recording/timeline.h"
#include "ui/common/colours.h"
#include "ui/common/words.h"

namespace bouncelab {

std::vector<ReadingModel::Heading> BallTableModel::headings() {
    return {{tr("Ball"), tr("The ball, what it is doing, and when it came to rest"),
             QStringLiteral("888") + tr("at rest, %1 s").arg(fixedText(88, 2)), Qt::AlignLeft},
            {tr("Height\n(m)"), tr("The height of the ball's lowest point"), fixedText(88, 3)},
            {tr("vx\n(m/s)"), tr("Horizontal velocity, positive to the right"), fixedText(-88, 3)},
            {tr("vy\n(m/s)"), tr("Vertical velocity, positive upward"), fixedText(-88, 3)},
            {tr("Spin\n(rad/s)"), tr("Positive is anticlockwise"), Words::spinOf({{}, {}, 0, 1})},
            {tr("Energy\n(J)"), tr("Kinetic, rotational and potential together"), fixedText(88, 4)},
            {tr("Bounces"), tr("Impacts so far"), {}}};
}

BallTableModel::BallTableModel(const Playback& playback, QObject* parent)
    : ReadingModel(headings(), parent), playback_(playback) {
    connect(&playback, &Playback::runReplaced, this, [this] {
        beginResetModel();
        endResetModel();
    });
    connect(&playback, &Playback::timeChanged, this, [this] {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1), {Qt::DisplayRole});
    });
}

int BallTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(playback_.recording().scene().bodies.size());
}

QVariant BallTableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || index.row() >= rowCount()) {
        return {};
    }
    const auto body = static_cast<BodyId>(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return textOf(body, static_cast<Column>(index.column()));
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    case Qt::DecorationRole:
        return index.column() == Name ? colourOf(body) : QVariant();
    case Qt::ToolTipRole:
        return asPlainHtml(toQString(playback_.recording().scene()[body].name));
    default:
        return {};
    }
}

void BallTableModel::readCells(int first, int last, const RowSink& sink) const {
    std::vector<std::string> titles;
    titles.reserve(static_cast<std::size_t>(columnCount()));
    for (const Heading& heading : headings()) {
        titles.push_back(heading.title.simplified().toStdString());
    }
    sink(std::vector<Cell>(titles.begin(), titles.end()));
    const Recording& run = playback_.recording();
    for (int row = first; row <= last; ++row) {
        const auto body = static_cast<BodyId>(row);
        const BodyState state = run.state(body, playback_.time());
        sink(std::array<Cell, 7>{
            run.scene()[body].name, run.height(body, playback_.time()), state.velocity.x,
            state.velocity.y, state.spin, run.energy(body, playback_.time()).total(),
            static_cast<double>(ImpactList(run, body).countAt(playback_.time()))});
    }
}

QString BallTableModel::activityOf(BodyId body) const {
    const Track& track = playback_.recording().track(body);
    const Segment now = track[track.indexAt(playback_.time())];
    if (playback_.recording().scene()[body].anchored) {
        return tr("anchored");
    }
    if (now.phase == Phase::Resting && now.start > 0) {
        return tr("at rest, %1 s").arg(narrowText(now.start, 2));
    }
    return playback_.time() > 0 ? Words::of(now.phase) : tr("ready");
}

QString BallTableModel::textOf(BodyId body, Column column) const {
    const Recording& recording = playback_.recording();
    const double time = playback_.time();
    const BodyState state = recording.state(body, time);
    switch (column) {
    case Name:
        return toQString(recording.scene()[body].name).simplified() + u'\n' + activityOf(body);
    case Height:
        return narrowText(recording.height(body, time), 3);
    case VelocityX:
        return narrowText(state.velocity.x, 3);
    case VelocityY:
        return narrowText(state.velocity.y, 3);
    case Spin:
        return (fixedText(state.spin, 1) + u'\n' + Words::spinOf(state)).trimmed();
    case TotalEnergy:
        return narrowText(recording.energy(body, time).total(), 4);
    case Bounces:
        return QString::number(ImpactList(recording, body).countAt(time));
    }
    return {};
}

BallTable::BallTable(Document& document, const Playback& playback, QWidget* parent)
    : ReadingTable(parent) {
    setModel(new BallTableModel(playback, this));
    const auto showSelection = [this, &document] {
        const auto body = document.selectedBody();
        markRow(body ? std::optional(static_cast<int>(*body)) : std::nullopt);
    };
    // No taller than its rows, so that the room goes to the panel below.
    const auto fitRows = [this] {
        constexpr int alwaysShown = 4;
        setMinimumHeight(heightFor(std::min(alwaysShown, model()->rowCount())));
        setMaximumHeight(heightFor(model()->rowCount()));
    };
    fitRows();
    connect(&playback, &Playback::runReplaced, this, fitRows);
    connect(&document, &Document::selectionChanged, this, showSelection);
    connect(&playback, &Playback::runReplaced, this, showSelection);
    connect(this, &ReadingTable::rowChosen, &document,
            [&document](int row) { document.select(static_cast<BodyId>(row)); });
}

} // namespace bouncelab
