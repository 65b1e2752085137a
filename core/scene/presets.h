#pragma once

// Ready-made balls and materials. The editor copies their numbers into a scene, and no run reads
// them, so a saved scene does not change when a preset does.

#include "core/scene/scene.h"

#include <string_view>

namespace bouncelab {

/// What has been measured of one ball on one material.
struct MeasuredPair {
    /// By their keys in `pairNumbers`.
    std::map<std::string, double, std::less<>> numbers;
    std::string source;
};

struct BallPreset {
    /// Its `preset` is the key.
    Body body;
    std::string source;
    /// The keys of the numbers that have no source.
    std::vector<std::string> estimated;
    std::map<std::string, MeasuredPair> measured;
    /// The keys of those that were chosen to match measured bounces.
    std::vector<std::string> fitted{};
};

struct MaterialPreset {
    std::string key;
    std::string name;
    /// What a ball's numbers on concrete are multiplied by.
    PairNumbers factors{1, 1, 1, 1, 1};
    Softness softness{.stiffness = 0};
    bool strings = false;
    /// Whether its shear ratio was chosen to match a measured bounce.
    bool fitted = false;
};

struct GravityPreset {
    std::string name;
    double gravity = 0;
    /// Its density (kg/m³).
    double air = 0;
};

struct Presets {
    std::vector<BallPreset> balls;
    std::vector<MaterialPreset> materials;
    std::vector<GravityPreset> worlds;

    /// Each is null if there is none.
    [[nodiscard]] const BallPreset* ball(std::string_view key) const;
    [[nodiscard]] const MaterialPreset* material(std::string_view key) const;
    [[nodiscard]] const GravityPreset* world(double gravity) const;
    [[nodiscard]] const MeasuredPair* measured(const Body& body, const std::string& material) const;

    /// The ball's numbers on concrete times the material's factors, except for any number that has
    /// been measured for this very pair, or typed for the ball.
    [[nodiscard]] PairNumbers numbersFor(const Body& body, const std::string& materialKey) const;

    /// Gives the ball numbers for each known material of the scene that it has none for, and drops
    /// those of materials that are not in the scene, unless some were typed.
    void matchMaterials(Body& body, const std::vector<Surface>& surfaces) const;

    /// A file need not say which numbers were typed. If it does not, takes as typed each one that
    /// can have come neither from a preset nor from the ball's own.
    void inferTyped(Body& body) const;
};

} // namespace bouncelab
