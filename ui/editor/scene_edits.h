#pragma once

// Changes to a scene that more than one control makes.

#include "core/scene/presets.h"
#include "core/scene/typed_numbers.h"

#include <QCoreApplication>

namespace bouncelab {

class SceneEdits {
    Q_DECLARE_TR_FUNCTIONS(SceneEdits)

public:
    /// One tennis ball over a concrete floor.
    static Scene newScene();

    /// Puts a ball at the nearest free place to its position, under a name that no other has.
    static void addBall(Scene& scene, Body body);
    static void addSurface(Scene& scene, Surface surface);
    /// The lesson's steps and the sweep keep to the things they meant. A sweep of this one goes
    /// too.
    static void remove(Scene& scene, BodyId id);
    static void remove(Scene& scene, SurfaceId id);

    /// The preset's ball, under its name in the user's language, with no position yet.
    static Body ballOf(const BallPreset& preset);
    /// Makes a ball into another kind. It keeps its start, and a name that the user gave it.
    static void applyPreset(Scene& scene, BodyId id, const BallPreset& preset);
    /// It keeps its numbers.
    static void clearPreset(Body& body);
    /// Makes it the shape's example, keeping its name, height and velocity.
    static void reshape(Scene& scene, BodyId id, Shape shape);
    /// For the ball, or with a `material` for that alone. See typed_numbers.h.
    static void type(Body& body, const PairParameter& parameter, double value,
                     const std::string& material = {});
    /// Takes back all that was typed for that material.
    static void followBall(Scene& scene, BodyId id, const std::string& material);
    /// From now on, air that is switched on leaves this coefficient alone, even if it is zero.
    static void keepDrag(Body& body);
    /// Air that begins to act gives the usual drag coefficient to each rigid body that lacks one.
    static void setAir(Scene& scene, Air air);
    /// If `air` has any density, the scene gets that world's own, which may be none.
    static void moveTo(Scene& scene, const GravityPreset& world, const Air& air);
    static void setMaterial(Scene& scene, SurfaceId id, const std::string& material);
    /// Adds a ball beside the others, with the height, velocity and spin of that one.
    static void addLike(Scene& scene, Body body, BodyId neighbour);
    /// Call after any change to the surfaces' materials.
    static void matchMaterials(Scene& scene);
};

} // namespace bouncelab
