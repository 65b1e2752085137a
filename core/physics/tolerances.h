#pragma once

#include <cstddef>

/// The thresholds that the engines share, each with what breaks if it changes.
namespace bouncelab::tolerance {

/// m/s. A pressed contact that would rebound slower than this ends its bouncing. Larger cuts off
/// hops that can be measured (this one is 0.5 nm high on Earth); zero gives endless impacts.
inline constexpr double slowestRebound = 1e-4;

/// m/s, and a share of the speed. A slip, spin or normal speed below their sum is rounding and is
/// taken out; that changes the energy by its square. Smaller makes a rolling ball chatter.
inline constexpr double stillSpeed = 1e-9;
inline constexpr double stillShare = 1e-7;

/// A share of the load. Friction holds this far past its cap, so that a ball on the very edge of
/// slipping does not change its mind at every rounding.
inline constexpr double holdingSlack = 1e-10;

/// A share of the terms it came from. A sum this small is rounding and counts as zero; without
/// that, two things that move together would hit each other.
inline constexpr double roundingShare = 1e-12;

/// m. A path that dips no deeper than this into an obstacle only grazes it.
inline constexpr double grazeDepth = 1e-12;

/// A share of the radius. A ball passes from a face to its end, or back, this far beyond the
/// border, so that it cannot be handed to and fro there. It must stay well under `stillShare`.
inline constexpr double borderShare = 1e-9;

/// The error allowed in one Runge-Kutta step: absolute (m, m/s) and relative. Larger ones
/// loosen the energy account in air, which is to close to 1e-8.
inline constexpr double stepAbsolute = 3e-10;
inline constexpr double stepRelative = 4e-9;

/// s. The first step tried, and the longest taken. Only speed depends on them.
inline constexpr double firstStep = 0.01;
inline constexpr double longestStep = 10;

/// s. Events of one ball this close together belong to one burst, such as a collapse.
inline constexpr double burstGap = 1e-6;

/// Events in a burst before its balls are stepped as a pile. Without a bound a collapse never
/// ends. The elastic one lets a ball trapped under one 1e10 times heavier make all its impacts.
inline constexpr std::size_t longestBurst = 200;
inline constexpr std::size_t longestElasticBurst = 400'000;

/// m/s. A touch slower than this that ends a contact's bouncing is not listed as an impact.
/// Smaller fills the table with rows of rounding wherever a pile lets a ball go.
inline constexpr double slowestListed = 1e-6;

/// A share of the radius: how far a ball of a pile may move in one step, and so how near another
/// must be to count as part of it. Larger gives longer steps and rougher contacts.
inline constexpr double pileReach = 0.25;

/// A pile's longest step, as a share of √(r/g): for a few balls, and for a heap. The error of a
/// ball that rolls over another goes with its square.
inline constexpr double finePileStep = 0.03;
inline constexpr double coarsePileStep = 0.1;
inline constexpr std::size_t heapSize = 100;
/// s. The longest where gravity is too weak to set one.
inline constexpr double longestPileStep = 0.01;

/// A share of a pile's energy. A constant force can do positive work in the first part of a step
/// and take it back in the rest; a step is halved if that hump would be larger than this.
inline constexpr double pileHump = 2e-5;

/// m/s. The contact solver stops when no contact changes by more than this in a sweep.
inline constexpr double solverSpeed = 1e-12;

/// From this many contacts on, sweeps never get that far, and single precision serves them as well.
/// That holds up to this ratio of masses, which multiplies a light ball's rounding.
inline constexpr std::size_t heapContacts = 128;
inline constexpr double heapMassRatio = 100;
/// The share of its last joint impulse from which a heap's next one starts. With none, the balls at
/// the bottom sink three times as far into each other; with all, the impulse often overshoots.
inline constexpr double carriedImpulse = 0.9;

/// s. A pile sleeps after staying below `slowestRebound` this long without speeding up. Shorter
/// would freeze a ball at the top of its swing.
inline constexpr double calmTime = 0.1;

// Soft contact. The error of a step is the scene's own `tolerance`.

/// A smaller e counts as this, since it would need an endless dashpot.
inline constexpr double leastSoftRestitution = 0.01;
/// A group of more bodies than this has that tolerance widened by the cube of their ratio, up to
/// the share below. Every kink in any of its contacts costs the whole group a dozen short steps.
inline constexpr double fineGroup = 5;
inline constexpr double coarsestShare = 1e-4;
/// A group of this many is a heap. Its steps are too coarse to need double precision on record.
inline constexpr std::size_t softHeap = 24;
/// m/s. A heap that has stopped bouncing and is slower than this only sways, and is stilled. A
/// slower touch within it is no impact. Such a speed lifts a ball by 20 µm on Earth.
inline constexpr double swaySpeed = 0.02;
/// A group that has stopped bouncing is widened by this factor: its errors are shares of a tremble.
inline constexpr double lastingWidening = 100;
/// Radians of a contact's quickest swing in one step. Beyond about 3 the steps are unstable.
inline constexpr double stablePhase = 1;
/// The same for all the contacts of one body together. With more, a heap trembles and never sleeps.
inline constexpr double stableSum = 3;
/// The damping ratio of a contact that has stopped bouncing. Near 0.7 it is quiet soonest.
inline constexpr double settlingDamping = 0.7;
/// Multiples of a group's weight. A contact that turns back inward while none is above the first
/// has stopped bouncing, and one that stays below the second has passed on no blow worth a row.
inline constexpr double restingLoads = 1.5;
inline constexpr double blowLoads = 3;
/// Shares of its own load. With less net force than the first, a slow contact has stopped
/// bouncing. With less than the second it is held at its depth, which costs the square of that
/// share of the energy it stores.
inline constexpr double calmShare = 0.01;
inline constexpr double steadyShare = 1e-4;
/// m/s. A balanced group slower than this sleeps.
inline constexpr double sleepSpeed = 1e-6;
/// Steps after which an impact counts as lasting. The run is held back until it has ended.
inline constexpr std::size_t longestImpact = 100'000;
/// A share of the radius of a shape's corner: how far it may move between two readings of a gap
/// that is nearly closed. A graze much shallower than the fourth power of this can be missed.
inline constexpr double scanShare = 0.2;
/// Radians that a shape turns within one window, which bounds the work of one event.
inline constexpr double windowTurn = 20;
/// A share of the room that a contact or a spring has. Beyond it, it bottoms out. Smaller would
/// change bounces that the law still describes, and larger needs shorter steps.
inline constexpr double bottomingOnset = 0.75;
/// A footprint's strips give it a kink at every step, so its tolerance is widened by this factor.
inline constexpr double footprintWidening = 1000;

// Lattices.

/// Radians of a rigid body's contact in one step, as in scene/mesh.h. All the energy reaches it.
inline constexpr double rigidPhase = 0.02;
/// The same for a contact that holds little energy, and for whatever has bottomed out.
inline constexpr double touchPhase = 0.5;
inline constexpr double bottomedPhase = 0.15;
/// m/s. Bodies that have stayed slower than this for `calmTime`, without speeding up, sleep.
inline constexpr double latticeRestSpeed = 1e-3;
/// How much stiffer the contact of a lattice's mass is than the springs behind it. Less adds to the
/// body's give, and more shortens the step.
inline constexpr double rimStiffening = 2;
/// The bodies are sampled this often in the shortest of their periods, and read between samples.
inline constexpr double samplesInPeriod = 200;
/// In periods. The masses chatter, so an impact ends only when they have been apart for the first.
/// After the second the contact counts as lasting.
inline constexpr double partingPeriods = 0.2;
inline constexpr double lastingPeriods = 6;
/// m/s. The least speed for which the step is chosen.
inline constexpr double leastTypicalSpeed = 0.1;

} // namespace bouncelab::tolerance
