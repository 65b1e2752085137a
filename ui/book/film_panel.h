#pragma once

#include "core/math/vec2.h"
#include "ui/state/workbench.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;
class QSlider;

namespace bouncelab {

class FilmView;

/// Plays a film, at the workbench's frame.
class FilmPanel final : public QWidget {
    Q_OBJECT

public:
    /// To `Correct` its track, it must be given the table at the bookmark.
    enum class Use : std::uint8_t { Correct, Watch };

    FilmPanel(Workbench& workbench, Use use);

    /// The table must be of a film.
    void follow(const BookTable& table);
    void goTo(std::size_t row);
    [[nodiscard]] std::size_t row() const;
    [[nodiscard]] double timeOf(std::size_t row) const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeTools();
    void showRow(std::size_t row);
    /// False for a key that corrects nothing.
    bool correctBy(const QKeyEvent& key);
    void setPlaying(bool on);
    void advance();
    void step(int frames);
    void mark(std::optional<Vec2> place, bool goesOn);
    /// Its mark, or else where the frames before it lead.
    [[nodiscard]] Vec2 expectedPlace() const;
    void trackFrom(Vec2 place);
    void askForFilm();
    void askForLength(const MediaLink::Line& line);

    Workbench& workbench_;
    Use use_;
    FilmView* view_;
    QSlider* slider_;
    QLabel* position_;
    QPushButton* play_;
    QPushButton* scale_ = nullptr;
    QTimer timer_;
    QElapsedTimer clock_;
    /// In the film's own seconds, while it plays.
    double time_ = 0;
    std::optional<TableKey> shown_;
    /// What the overlay was made from.
    std::shared_ptr<const LabBook> overlaid_;
    Job tracking_;
};

} // namespace bouncelab
