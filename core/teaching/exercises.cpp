#include "core/teaching/exercises.hpp"

#include <algorithm>

#include "core/base/random.hpp"
#include "core/teaching/instances.hpp"
#include "core/teaching/lesson.hpp"

namespace gadgetry {
namespace {

template <class Item>
void shuffleWith(Random& random, std::vector<Item>& items) {
    for (int index = countOf(items) - 1; index > 0; --index) {
        std::swap(items[index], items[random.below(index + 1)]);
    }
}

/// A broken variant's id is that of its gadget, with a word for the fault.
std::vector<Exercise> brokenGadgetsOf(const Catalog& catalog, const Route& route, Random& random) {
    std::vector<Exercise> found;
    const std::vector<std::string> used = route.gadgets();
    const std::vector<Gadget>& library = catalog.libraryOf(route.target()).all();
    for (const Gadget& sound : library) {
        // A route without a kit names no gadgets, and uses its game's.
        if (sound.design.broken || (!used.empty() && std::ranges::count(used, sound.id) == 0)) {
            continue;
        }
        for (const Gadget& variant : library) {
            if (variant.design.broken && variant.id.starts_with(sound.id + "-") &&
                variant.design.contract == sound.design.contract) {
                found.push_back(
                    {.kind = Exercise::Kind::FindBroken, .gadgets = {&sound, &variant}});
                shuffleWith(random, found.back().gadgets);
                break;
            }
        }
    }
    shuffleWith(random, found);
    return found;
}

std::vector<Instance> differentInstances(const InstanceShape& shape, std::uint32_t seed, int count,
                                         Budget& budget) {
    const bool isFormula = shape.game->descriptor().board == BoardKind::Formula;
    const int tries = count * (isFormula ? 2'000 : 40);
    std::vector<Instance> found;
    std::map<Outcome, int> outcomes;
    for (int tried = 0; countOf(found) < count && tried < tries; ++tried) {
        const std::optional<Instance> instance = drawInstance(
            shape, digestOf(std::to_string(seed) + "/" + std::to_string(tried)), budget);
        const bool isFussy = 2 * tried < tries;
        if (instance && (!isFussy || 2 * outcomes[instance->verdict.outcome] < count) &&
            std::ranges::count(found, instance->board, &Instance::board) == 0) {
            ++outcomes[instance->verdict.outcome];
            found.push_back(*instance);
        }
    }
    if (countOf(found) < count) {
        refuse(msg("export", "Only %1 different small instances were found. Ask for fewer.")
                   .arg(countOf(found)));
    }
    return found;
}

}  // namespace

std::vector<Exercise> makeExercises(const Catalog& catalog, const Game& game, const Route* route,
                                    std::uint32_t seed, int count, Budget& budget) {
    constexpr int kinds = 3;
    if (route != nullptr && route->faulty) {
        refuse(msg("export", "A route that is broken on purpose gives no answer key."));
    }
    Random random(seed);
    std::vector<Exercise> gadgets =
        route != nullptr ? brokenGadgetsOf(catalog, *route, random) : std::vector<Exercise>();
    gadgets.resize(std::min(countOf(gadgets), count / kinds));
    InstanceShape shape{route != nullptr ? &route->source() : &game, route};
    if (route != nullptr && shape.game->descriptor().board != BoardKind::Formula) {
        shape.size = route->trialSize;
    }
    std::vector<Instance> instances =
        differentInstances(shape, seed, count - countOf(gadgets), budget);
    // Otherwise the rarer answer would always come last.
    shuffleWith(random, instances);

    std::vector<Exercise> exercises;
    for (int index = 0; index < countOf(instances); ++index) {
        const Instance& instance = instances[index];
        Exercise exercise{Exercise::Kind::Trace,
                          {.game = &game, .board = instance.board, .verdict = instance.verdict},
                          instance.verdict.outcome};
        if (route != nullptr) {
            const auto chain = std::make_shared<const Chain>(
                orRefuse(buildChain({route, instance.board}, budget)));
            exercise.position = {
                .game = &route->target(), .board = chain->result(), .chain = chain};
            exercise.kind = index % 2 == 0 ? Exercise::Kind::Recover : Exercise::Kind::Trace;
        }
        exercises.push_back(std::move(exercise));
        if (index % 2 == 1 && !gadgets.empty()) {
            exercises.push_back(std::move(gadgets.back()));
            gadgets.pop_back();
        }
    }
    return exercises;
}

}  // namespace gadgetry
