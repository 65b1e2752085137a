#pragma once

#include "ui/measure/book_charts.h"

namespace bouncelab {

/// Seven colours and five markers tell 35 series apart.
inline Look dotsOf(std::size_t index) {
    return {Look::Kind::Dots, colourAt(index), index};
}

/// The charts of one trial, and of the simulation that follows it.
class TrialPlots {
    Q_DECLARE_TR_FUNCTIONS(TrialPlots)

public:
    /// A point of the data chart, and what stands behind it.
    struct Point {
        QPointF place;
        /// Of the table as it was written.
        CellPlace cell;
        bool leftOut = false;
        /// By the fit, as a stray.
        bool passedOver = false;
    };

    static std::vector<Point> pointsOf(const BookSource& source);
    static Plot data(const BookSource& source);
    /// Each column against its row, to help tell which is which.
    static Plot columnsOf(const ReadTable& table);

    /// The ball with the group's e, among the group's trials.
    static Plot ball(const BookSource& source);
    static Plot fit(const BookSource& source);
    static Plot residuals(const BookSource& source);

private:
    static QString headingOfValues(const BookSource& source);
};

} // namespace bouncelab
