#include "core/engine/simulation.h"
#include "core/files/scene_file.h"
#include "core/graphs/formula.h"
#include "core/lessons/claims.h"
#include "core/words/errors.h"

/// A formula of a graph is refused with a message, or has a value, a unit and a heading. A lesson's
/// condition is refused, or can be checked against a run.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace bouncelab;
    static const Lab lab = loadLab(":/samples/pressure-lab.json");
    static const auto results = resultsOf({lab.book});
    static const VariableTable table = Variables::of(*results, GraphTable::Bounces, {});
    static Simulation simulation(builtInScene("superbounce"));
    simulation.finish();
    const std::string text(data, size);
    try {
        const Formula formula(QString::fromStdString(text), table);
        std::ignore = formula.at(0);
        std::ignore = formula.heading();
    } catch (const InputError& error) {
        std::ignore = error.message();
    }
    if (Claims::problemIn(text).isEmpty()) {
        std::ignore =
            Claims(simulation.recording(), false).sentencesOf({.text = text, .condition = text});
    }
    return 0;
}
