#include "core/scene/presets.h"

#include "core/scene/typed_numbers.h"

#include <algorithm>
#include <cmath>

namespace bouncelab {
namespace {

void takeMeasured(PairNumbers& numbers, const MeasuredPair* pair) {
    for (const auto& parameter : pairNumbers) {
        if (pair != nullptr && pair->numbers.contains(parameter.key)) {
            numbers.*parameter.member = pair->numbers.find(parameter.key)->second;
        }
    }
}

} // namespace

const BallPreset* Presets::ball(std::string_view key) const {
    const auto found = std::ranges::find_if(
        balls, [&](const BallPreset& preset) { return preset.body.preset == key; });
    return found != balls.end() ? &*found : nullptr;
}

const MaterialPreset* Presets::material(std::string_view key) const {
    const auto found = std::ranges::find(materials, key, &MaterialPreset::key);
    return found != materials.end() ? &*found : nullptr;
}

const GravityPreset* Presets::world(double gravity) const {
    const auto found = std::ranges::find(worlds, gravity, &GravityPreset::gravity);
    return found != worlds.end() ? &*found : nullptr;
}

const MeasuredPair* Presets::measured(const Body& body, const std::string& material) const {
    const BallPreset* preset = ball(body.preset);
    return preset != nullptr && preset->measured.contains(material) ? &preset->measured.at(material)
                                                                    : nullptr;
}

PairNumbers Presets::numbersFor(const Body& body, const std::string& materialKey) const {
    PairNumbers numbers = body.ownNumbers();
    const MaterialPreset* preset = material(materialKey);
    if (preset == nullptr) {
        return numbers;
    }
    takeMeasured(numbers, measured(body, "concrete"));
    for (const auto& parameter : pairNumbers) {
        // An estimate deserves no more decimals than this.
        constexpr double resolution = 1e4;
        double& value = numbers.*parameter.member;
        if (const double factor = preset->factors.*parameter.member; factor != 1) {
            value = std::min(std::round(value * factor * resolution) / resolution,
                             parameter.range.high);
        }
    }
    takeMeasured(numbers, measured(body, materialKey));
    for (const auto& parameter : pairNumbers) {
        if (isTyped(body, parameter.key)) {
            numbers.*parameter.member = body.ownNumbers().*parameter.member;
        }
    }
    return numbers;
}

void Presets::matchMaterials(Body& body, const std::vector<Surface>& surfaces) const {
    inferTyped(body);
    std::erase_if(body.on, [&](const auto& entry) {
        return !body.typed.contains(entry.first) &&
               std::ranges::find(surfaces, entry.first, &Surface::material) == surfaces.end();
    });
    for (const Surface& surface : surfaces) {
        if (material(surface.material) != nullptr && !body.on.contains(surface.material)) {
            body.on[surface.material] = numbersFor(body, surface.material);
        }
    }
}

void Presets::inferTyped(Body& body) const {
    if (!body.typed.empty()) {
        return;
    }
    const PairNumbers own = body.ownNumbers();
    const auto note = [&](const std::string& owner, const PairNumbers& numbers,
                          const PairNumbers& usual) {
        for (const auto& parameter : pairNumbers) {
            const double value = numbers.*parameter.member;
            if (value != usual.*parameter.member &&
                (owner.empty() || value != own.*parameter.member)) {
                body.typed[owner].emplace(parameter.key);
            }
        }
    };
    for (const auto& [owner, numbers] : body.on) {
        note(owner, numbers, numbersFor(body, owner));
    }
    if (const BallPreset* preset = ball(body.preset)) {
        note({}, own, preset->body.ownNumbers());
    }
}

} // namespace bouncelab
