#pragma once

#include "core/engine/lattice/lattice_contacts.h"
#include "core/math/quintic.h"

namespace bouncelab {

/// Writes a lattice run down. Up to five samples of each body as a whole make a segment, and the
/// shifts of its masses make its film, which is slower the longer ago anything happened to it.
class LatticeRecorder {
public:
    LatticeRecorder(Recording& recording, std::span<Particles> bodies,
                    const LatticeContacts& contacts, ImpactLog& log);

    /// Starts from the bodies as they are. Those that have just fallen asleep get a last segment.
    void restart(double time, std::span<const BodyId> fallenAsleep);
    /// `interval` is the time since the last sample.
    void sample(double time, double interval);
    /// Ends the segment early, because something quicker than its samples has begun.
    void cut(double time, double interval);

    [[nodiscard]] bool isBetweenSegments() const { return samples_.size() == 1; }
    [[nodiscard]] std::size_t samplesToCome() const { return AtPoints{}.size() - samples_.size(); }
    /// That which the films need.
    [[nodiscard]] double longestSegment(double time);
    [[nodiscard]] double completeUntil() const;
    /// One with a triangle that has turned inside out, which would not turn back, or one
    /// whose numbers have run away.
    [[nodiscard]] std::optional<BodyId> tornBody() const { return torn_; }

private:
    struct BodySample {
        BodyState state;
        double elastic = 0;
        Losses lost;
        Phase phase = Phase::Flying;
    };

    struct Sample {
        /// Since the segment began.
        double elapsed = 0;
        std::vector<BodySample> bodies;
        std::map<LatticeContacts::Key, ContactReading> contacts;
    };

    struct Pinhole {
        double quickest = Box::infinity;
        double lastEvent = 0;
        double lastFrame = -Box::infinity;

        [[nodiscard]] double intervalAt(double time) const;
    };

    [[nodiscard]] bool isFilmed(std::size_t body) const;
    void takeSample(double interval);
    void filmThoseDue(double time, double interval);
    template <class Read>
    [[nodiscard]] Polynomial<4> curveThroughSamples(Read read) const;
    void film(BodyId id, double time);
    [[nodiscard]] Segment segmentOf(std::size_t body) const;
    void addContact(const ContactReading& reading, const Sample& sample,
                    const std::array<Polynomial<4>, 3>& curves);
    void recordContacts();
    void endSegment(double time);

    Recording& recording_;
    const Scene& scene_;
    std::span<Particles> bodies_;
    const LatticeContacts& contacts_;
    ImpactLog& log_;
    std::vector<Pinhole> cameras_;
    std::vector<Sample> samples_;
    double recordedUntil_ = 0;
    std::optional<BodyId> torn_;
};

} // namespace bouncelab
