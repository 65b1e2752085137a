#pragma once

#include "ui/document/playback.h"

#include <QSlider>

namespace bouncelab {

/// The whole run from left to right, with its impacts marked. Click or drag to scrub.
class TimelineSlider final : public QSlider {
    Q_OBJECT

public:
    TimelineSlider(const Document& document, Playback& playback, QWidget* parent = nullptr);

    /// Leaves the impacts after the cursor unmarked.
    void setFutureHidden(bool hidden);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] double start() const { return playback_.stretch().low; }
    [[nodiscard]] double duration() const { return playback_.stretch().high - start(); }
    [[nodiscard]] QRectF groove() const;
    [[nodiscard]] double xOf(double time) const;
    [[nodiscard]] double timeAt(double x) const;
    void redraw();
    void paintImpacts(QPainter& painter) const;
    void paintScale(QPainter& painter) const;

    const Document& document_;
    Playback& playback_;
    /// The impacts and the scale, which stay as they are while the cursor moves.
    QPixmap marks_;
    bool futureHidden_ = false;
};

} // namespace bouncelab
