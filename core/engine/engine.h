#pragma once

#include "core/scene/scene.h"

#include <cstddef>
#include <optional>

namespace bouncelab {

/// Writes a run into a Recording, one event after another. An engine is never told how far the
/// run is wanted, which is why the way a run is cut into ticks cannot change its numbers.
class Engine {
public:
    Engine() = default;
    Engine(const Engine&) = delete;
    Engine(Engine&&) = delete;
    Engine& operator=(const Engine&) = delete;
    Engine& operator=(Engine&&) = delete;
    virtual ~Engine() = default;

    /// The recording is complete before this time; infinity once nothing more will happen.
    [[nodiscard]] virtual double nextEventTime() const = 0;

    /// Returns the work it took, in units of about one impact.
    virtual std::size_t processNextEvent() = 0;
    /// A body too soft for what has hit it, with which the run cannot go on.
    [[nodiscard]] std::optional<BodyId> crushedBody() const { return crushed_; }

protected:
    void noteCrushed(std::optional<BodyId> body) { crushed_ = crushed_ ? crushed_ : body; }

private:
    std::optional<BodyId> crushed_;
};

} // namespace bouncelab
