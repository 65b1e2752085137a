#pragma once

#include "core/math/vec2.h"

#include <QByteArray>
#include <QSize>
#include <QString>

#include <array>
#include <optional>

namespace bouncelab {

/// The film or the sound that a table was made from. The table's numbers need neither.
struct MediaLink {
    /// The columns of a film's table, which has a row for each frame. Places are in the steadied
    /// picture, from its lower left corner; adding the shake gives where they are seen.
    enum Column : std::uint8_t {
        Frame,
        Time,
        X,
        Y,
        Radius,
        Angle,
        Spin,
        ShakeX,
        ShakeY,
        ColumnCount
    };

    using Line = std::array<Vec2, 2>;

    /// The loudness of a sound runs from this far below its loudest, at 0, to that at 255.
    static constexpr double decibels = 70;

    /// Absolute. In a lab's file it is relative to that file. Empty for what was heard live.
    QString path;
    /// Of the upright picture; empty for a sound.
    QSize size{0, 0};
    /// Of a film, its strobe photograph as JPEG. Of a sound, a byte for its loudness in each
    /// `step`.
    QByteArray picture{};
    /// In the table's own unit of time; of a film, from one image of the ball to the next.
    double step = 0;
    /// That which gave the table's scale, in the steadied picture.
    std::optional<Line> scaleLine{};
    /// The part of a slow-motion film that is used is one of its ends, which are not slowed.
    bool usesNormalSpeed = false;

    [[nodiscard]] bool isFilm() const { return !size.isEmpty(); }

    friend bool operator==(const MediaLink&, const MediaLink&) = default;
};

} // namespace bouncelab
