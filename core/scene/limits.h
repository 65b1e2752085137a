#pragma once

#include <cstddef>

/// The stated limits, apart from each parameter's own range. docs/formats.md lists them all.
namespace bouncelab::limits {

inline constexpr std::size_t fileBytes = std::size_t{1} << 30U;
inline constexpr std::size_t fileNesting = 32;
/// Numbers, texts, lists and objects. Each takes far more memory than it takes of the file.
inline constexpr std::size_t fileValues = 20'000'000;
inline constexpr std::size_t bodies = 10'000;
inline constexpr std::size_t surfaces = 1'000;
/// Of all the elastic bodies of a scene together, and the most bodies that such a scene may have.
inline constexpr double masses = 20'000;
inline constexpr std::size_t bodiesWithLattices = 50;
inline constexpr std::size_t nameBytes = 200;
inline constexpr std::size_t lessonSteps = 100;
/// Of a step's settings, its answers and its pointers.
inline constexpr std::size_t entriesInStep = 6;
inline constexpr std::size_t examProblems = 10;
inline constexpr std::size_t pupils = 60;
/// Of a title or a lesson's step.
inline constexpr std::size_t textBytes = 2'000;
inline constexpr double duration = 3'600;
inline constexpr std::size_t events = 10'000'000;
inline constexpr std::size_t recordingBytes = std::size_t{2} << 30U;
inline constexpr double sampleRate = 1e9;
inline constexpr double tableRows = 1e8;

inline constexpr std::size_t dataRows = 1'000'000;
inline constexpr std::size_t dataColumns = 500;
inline constexpr std::size_t dataCells = 20'000'000;
inline constexpr std::size_t dataTables = 1'000;
inline constexpr std::size_t dataBytes = std::size_t{256} << 20U;
/// The fewest points of a track, and the most flights of a trial that are fitted.
inline constexpr std::size_t trackPoints = 8;
inline constexpr std::size_t fittedFlights = 100;

/// Of a film or a sound.
inline constexpr double mediaSeconds = 1'800;
inline constexpr std::size_t filmFrames = 200'000;
inline constexpr int filmPixels = 8'192 * 4'320;

/// Of a lab book.
inline constexpr std::size_t dataSets = 100;
inline constexpr std::size_t bookTables = 1'000;
inline constexpr std::size_t graphs = 200;
inline constexpr std::size_t reportTextBytes = 20'000;
/// The most bytes of a number in a file, with the space after it.
inline constexpr std::size_t longestNumber = 25;
/// The most that its tables may need in a file. The rest of `fileBytes` is for the scenes.
inline constexpr std::size_t bookBytes = std::size_t{900} << 20U;
static_assert(bookBytes < fileBytes);

inline constexpr std::size_t sweepAxes = 6;
inline constexpr double sweepRuns = 1e6;
/// Each core holds a run of its own.
inline constexpr std::size_t sweepRunBytes = std::size_t{256} << 20U;

/// Two things this close (m) touch; a deeper overlap at the start is an error.
inline constexpr double touchingGap = 1e-9;

} // namespace bouncelab::limits
