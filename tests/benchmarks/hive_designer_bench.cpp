#include <benchmark/benchmark.h>

#include "core/catalog.hpp"
#include "core/lab/completion/completion.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {

namespace {

completion::Task hiveSwitcherTask() {
    const Document example = load(testData("../../resources/examples/lab/hive-switcher.gadgetry"));
    return {must(gadgetOf(example)), example.freedom};
}

Gadget completedInHive(benchmark::State& state, const completion::Task& task) {
    Budget minute({.seconds = 60});
    const completion::Conclusion found =
        must(completion::completeGadget(*findGame("hive"), task, minute));
    if (!found.gadget) {
        state.SkipWithError("no gadget was found");
    }
    return found.gadget.value_or(task.gadget);
}

void hiveSwitcherFromNothing(benchmark::State& state) {
    const completion::Task task = hiveSwitcherTask();
    for ([[maybe_unused]] auto round : state) {
        state.counters["pieces"] =
            static_cast<double>(completedInHive(state, task).board.stacks().size());
    }
}

BENCHMARK(hiveSwitcherFromNothing)->Unit(benchmark::kMillisecond);

/// Three random pieces of the switcher that the search has found are erased each time.
void hiveSwitcherRepaired(benchmark::State& state) {
    const Gadget whole = completedInHive(state, hiveSwitcherTask());
    std::vector<ElementId> pieces;
    for (const auto& [element, stack] : whole.board.stacks()) {
        if (std::ranges::count(whole.design.ports, element, &Port::at) == 0) {
            pieces.push_back(element);
        }
    }
    Random random(1);
    for ([[maybe_unused]] auto round : state) {
        completion::Task task{whole, {}};
        while (task.freedom.region.size() < 3 && pieces.size() >= 3) {
            const ElementId erased = pieces[random.below(countOf(pieces))];
            task.freedom.region.insert(erased);
            task.gadget.board.setStack(erased, {});
        }
        completedInHive(state, task);
    }
}

BENCHMARK(hiveSwitcherRepaired)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gadgetry::test
