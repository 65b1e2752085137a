#include "ui/film/film_view.h"

#include "core/tables/film_columns.h"
#include "ui/common/words.h"

#include <QMouseEvent>
#include <QPainter>

namespace bouncelab {
namespace {

constexpr QColor trackedInk(255, 214, 0);
constexpr QColor arrowInk(118, 255, 122);
constexpr QColor simulatedInk(0, 229, 255);

/// With a dark edge, so that it shows on any picture.
void strokeOutlined(QPainter& painter, QColor colour, Qt::PenStyle style,
                    const std::function<void()>& draw) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0, 0, 0, 140), 3.5));
    draw();
    painter.setPen(QPen(colour, 1.8, style));
    draw();
}

/// To the right of that place, in the pen's colour.
void paintLabel(QPainter& painter, QPointF place, const QString& text) {
    const QRectF label = QRectF(painter.fontMetrics().boundingRect(text))
                             .translated(place + QPointF(8, 0))
                             .adjusted(-3, 0, 3, 0);
    painter.fillRect(label, QColor(0, 0, 0, 130));
    painter.drawText(label, Qt::AlignCenter, text);
}

} // namespace

FilmView::FilmView() {
    setObjectName("film");
    setAccessibleName(tr("The film"));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setMinimumSize(160, 120);
    connect(&frames_, &FrameCache::arrived, this, &FilmView::takeFrame);
}

void FilmView::display(const ReadTable& film, FilmOverlay overlay) {
    if (!film_.media || film_.media->path != film.media->path) {
        frame_ = {};
        zoom_ = 1;
        offset_ = {};
    }
    film_ = film;
    overlay_ = std::move(overlay);
    radius_ = ballRadiusIn(film);
    frames_.open(film.media->path, film.written.sheet[MediaLink::Time].values);
    setRow(row_);
}

void FilmView::setRow(std::size_t row) {
    if (film_.isOfFilm()) {
        row_ = std::min(row, film_.written.sheet.rows() - 1);
        // A picture that is zoomed in follows the ball.
        if (const auto seen = zoom_ > 1 ? seenPlaceAt(film_, row_) : std::nullopt;
            seen && !QRectF(rect()).adjusted(20, 20, -20, -20).contains(pixelOf(*seen))) {
            shift(QRectF(rect()).center() - pixelOf(*seen));
        }
        takeFrame();
    }
}

void FilmView::setDrawsLine(bool on) {
    drawsLine_ = on;
    update();
}

void FilmView::setShowsArrows(bool on) {
    showsArrows_ = on;
    update();
}

void FilmView::shift(QPointF pixels) {
    const QSizeF whole = box().size();
    const QSizeF spare = (whole - size()).expandedTo({0, 0}) / 2;
    const QPointF wanted = whole.width() * offset_ + pixels;
    offset_ = QPointF(std::clamp(wanted.x(), -spare.width(), spare.width()),
                      std::clamp(wanted.y(), -spare.height(), spare.height())) /
              whole.width();
    update();
}

void FilmView::zoom(double factor, std::optional<QPointF> pixel) {
    if (!film_.isOfFilm()) {
        return;
    }
    constexpr double closest = 20;
    const std::optional<Vec2> ball = seenPlaceAt(film_, row_);
    const QPointF kept = pixel.value_or(ball ? pixelOf(*ball) : QRectF(rect()).center());
    const Vec2 place = placeAt(kept);
    zoom_ = std::clamp(factor * zoom_, 1.0, closest);
    shift(kept - pixelOf(place));
}

void FilmView::wheelEvent(QWheelEvent* event) {
    constexpr double notch = 120;
    zoom(std::pow(1.25, event->angleDelta().y() / notch), event->position());
}

void FilmView::takeFrame() {
    const QImage frame = frames_.at(row_);
    const bool lost = !frames_.failure().isEmpty();
    current_ = lost || !frame.isNull();
    if (current_) {
        frame_ = lost ? QImage::fromData(film_.media->picture, "JPEG") : frame;
        emit foundOrLost(lost);
    }
    update();
}

QRectF FilmView::box() const {
    QRectF box({}, zoom_ * QSizeF(film_.media->size).scaled(size(), Qt::KeepAspectRatio));
    box.moveCenter(QRectF(rect()).center() + box.width() * offset_);
    return box;
}

QPointF FilmView::pixelOf(Vec2 place) const {
    return box().bottomLeft() +
           box().height() / film_.media->size.height() * QPointF(place.x, -place.y);
}

Vec2 FilmView::placeAt(QPointF pixel) const {
    const QPointF offset =
        (pixel - box().bottomLeft()) * film_.media->size.height() / box().height();
    return {offset.x(), -offset.y()};
}

void FilmView::paintTrack(QPainter& painter) const {
    constexpr std::size_t trailRows = 120;
    const auto pixelAt = [this](std::size_t row) {
        const auto seen = seenPlaceAt(film_, row);
        return seen ? std::optional(pixelOf(*seen - shakeAt(film_, row) + shakeAt(film_, row_)))
                    : std::nullopt;
    };
    painter.setPen(QPen(QColor(0, 0, 0, 140), 0.6));
    painter.setBrush(trackedInk);
    for (std::size_t row = row_ - std::min(row_, trailRows); row < row_; ++row) {
        if (const auto pixel = pixelAt(row)) {
            painter.drawEllipse(*pixel, 1.8, 1.8);
        }
    }
    for (const std::size_t row : overlay_.impacts) {
        if (const auto pixel = row <= row_ ? pixelAt(row) : std::nullopt) {
            strokeOutlined(painter, Qt::white, Qt::SolidLine, [&] {
                painter.drawPolyline(QPolygonF{*pixel + QPointF(-4, 9), *pixel + QPointF(0, 3),
                                               *pixel + QPointF(4, 9)});
            });
        }
    }
}

/// Each is the way that the ball would go in one and the same time. Earlier ones stay as it moves.
void FilmView::paintArrows(QPainter& painter) const {
    constexpr double spacing = 35;
    constexpr std::size_t mostEarlier = 4;
    double fastest = 0;
    for (const auto& [row, velocity] : overlay_.velocities) {
        fastest = std::max(fastest, length(velocity.pixels));
    }
    const double time = 0.25 * film_.media->size.height() / fastest;
    QList<QPointF> tails;
    for (auto own = std::make_reverse_iterator(overlay_.velocities.upper_bound(row_));
         own != overlay_.velocities.rend() && std::cmp_less_equal(tails.size(), mostEarlier) &&
         (tails.isEmpty() ? own->first == row_ : own->first + 120 > row_);
         ++own) {
        const Vec2 place = seenPlaceAt(film_, own->first).value_or(Vec2());
        const QLineF arrow(pixelOf(place), pixelOf(place + time * own->second.pixels));
        if (std::ranges::any_of(
                tails, [&](QPointF it) { return std::abs(it.x() - arrow.x1()) < spacing / 3; })) {
            continue;
        }
        tails << arrow.p1();
        const auto barb = [&arrow](double turn) {
            return QLineF::fromPolar(std::min(8.0, arrow.length() / 2), arrow.angle() + turn)
                .translated(arrow.p2());
        };
        strokeOutlined(painter, tails.size() == 1 ? arrowInk : arrowInk.darker(130), Qt::SolidLine,
                       [&] { painter.drawLines({arrow, barb(150), barb(-150)}); });
        if (tails.size() == 1) {
            paintLabel(painter, {0, 1.3 * fontMetrics().height()},
                       fixedText(own->second.speed, 2) + " m/s");
        }
    }
}

void FilmView::paintBalls(QPainter& painter) const {
    const double radius = std::max(5.0, radius_ * box().height() / film_.media->size.height());
    const auto ring = [&](QPointF centre, double size, QColor colour, Qt::PenStyle style) {
        strokeOutlined(painter, colour, style, [&] { painter.drawEllipse(centre, size, size); });
    };
    if (const auto simulated = overlay_.simulated.find(row_);
        simulated != overlay_.simulated.end()) {
        ring(pixelOf(simulated->second + shakeAt(film_, row_)), radius + 4, simulatedInk,
             Qt::DashLine);
    }
    if (drag_ && !drawsLine_) {
        ring(drag_->p2(), radius, trackedInk, Qt::SolidLine);
    } else if (const auto seen = seenPlaceAt(film_, row_)) {
        ring(pixelOf(*seen), radius, trackedInk, Qt::SolidLine);
    }
    if (drag_ && drawsLine_) {
        strokeOutlined(painter, Qt::white, Qt::SolidLine, [&] { painter.drawLine(*drag_); });
    }
    if (const auto& ends = film_.media->scaleLine;
        ends && film_.reading.metresPerUnit && !drawsLine_) {
        const QLineF scale(pixelOf((*ends)[0] + shakeAt(film_, row_)),
                           pixelOf((*ends)[1] + shakeAt(film_, row_)));
        strokeOutlined(painter, Qt::white, Qt::SolidLine, [&] { painter.drawLine(scale); });
        const QString text =
            shortText(100 * length((*ends)[1] - (*ends)[0]) * *film_.reading.metresPerUnit, 4) +
            " cm";
        paintLabel(painter, scale.center(), text);
    }
    const int line = fontMetrics().height();
    QPointF key(line, height() - 0.8 * line);
    painter.fillRect(QRectF(0, height() - 1.6 * line, width(), 1.6 * line), QColor(0, 0, 0, 130));
    for (const bool tracked : {true, false}) {
        const QString name = tracked ? tr("Tracked") : tr("Simulated");
        ring(key, 5, tracked ? trackedInk : simulatedInk, tracked ? Qt::SolidLine : Qt::DashLine);
        painter.setPen(Qt::white);
        painter.drawText(key + QPointF(10, 0.3 * line), name);
        key.rx() += fontMetrics().horizontalAdvance(name) + 2 * line;
    }
}

void FilmView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(32, 32, 32));
    if (!film_.isOfFilm()) {
        return;
    }
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.drawImage(box(), frame_);
    if (current_ && frames_.failure().isEmpty()) {
        paintTrack(painter);
        if (showsArrows_) {
            paintArrows(painter);
        }
        paintBalls(painter);
    }
    const QString words =
        drawsLine_ ? tr("Drag along something of known length, as far away as the ball.")
        : frames_.failure().isEmpty()
            ? QString()
            : tr("%1: %2. The measurements are kept.").arg(film_.media->path, frames_.failure());
    if (!words.isEmpty()) {
        constexpr int flags = Qt::AlignHCenter | Qt::TextWordWrap;
        const QRect inside = rect().adjusted(12, 6, -12, 0);
        const QRect area = painter.boundingRect(inside, flags, words);
        painter.fillRect(0, 0, width(), area.height() + 12, QColor(0, 0, 0, 170));
        painter.setPen(Qt::white);
        painter.drawText(inside, flags, words);
    }
}

void FilmView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && film_.isOfFilm()) {
        drag_ = QLineF(event->position(), event->position());
        update();
    }
}

void FilmView::mouseMoveEvent(QMouseEvent* event) {
    if (drag_) {
        drag_->setP2(event->position());
        update();
    }
}

void FilmView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<QLineF> drag = std::exchange(drag_, std::nullopt);
    update();
    if (drag && drawsLine_) {
        const Vec2 shake = shakeAt(film_, row_);
        emit lineDrawn({placeAt(drag->p1()) - shake, placeAt(event->position()) - shake});
    } else if (drag && box().contains(event->position())) {
        emit marked(placeAt(event->position()), event->modifiers().testFlag(Qt::ShiftModifier));
    }
}

} // namespace bouncelab
