#pragma once

#include "ui/film/film_overlay.h"
#include "ui/film/frame_cache.h"

#include <QWidget>

namespace bouncelab {

/// One frame of a film, with the track, the impacts and the simulated ball over it. Places are in
/// the film's pixels, from its lower left corner.
class FilmView final : public QWidget {
    Q_OBJECT

public:
    FilmView();

    void display(const ReadTable& film, FilmOverlay overlay);
    void setRow(std::size_t row);
    /// The next drag then draws a line, and does not mark the ball.
    void setDrawsLine(bool on);
    void setShowsArrows(bool on);
    /// By that factor, round a pixel of the view or else round the ball.
    void zoom(double factor, std::optional<QPointF> pixel = {});

    [[nodiscard]] std::size_t row() const { return row_; }
    [[nodiscard]] const ReadTable& film() const { return film_; }
    /// Whether the picture on show is that of the row, or there will be none.
    [[nodiscard]] bool isCurrent() const { return current_; }
    [[nodiscard]] QPointF pixelOf(Vec2 place) const;

signals:
    void marked(bouncelab::Vec2 place, bool goesOn);
    void lineDrawn(bouncelab::MediaLink::Line line);
    void foundOrLost(bool lost);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void takeFrame();
    /// Moves the picture by so many pixels, as far as it has more to show.
    void shift(QPointF pixels);
    [[nodiscard]] QRectF box() const;
    [[nodiscard]] Vec2 placeAt(QPointF pixel) const;
    void paintTrack(QPainter& painter) const;
    void paintArrows(QPainter& painter) const;
    void paintBalls(QPainter& painter) const;

    ReadTable film_;
    FilmOverlay overlay_;
    double radius_ = 0;
    FrameCache frames_;
    QImage frame_;
    std::size_t row_ = 0;
    bool current_ = false;
    bool drawsLine_ = false;
    bool showsArrows_ = false;
    double zoom_ = 1;
    /// Of the picture's middle from the view's, in widths of the picture.
    QPointF offset_;
    std::optional<QLineF> drag_;
};

} // namespace bouncelab
