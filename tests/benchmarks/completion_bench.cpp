#include <algorithm>
#include <ctime>

#include <benchmark/benchmark.h>

#include "core/board/edit/grid_edits.hpp"
#include "core/catalog.hpp"
#include "core/lab/completion/completion.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {

namespace {

completion::Task taskToComplete(const std::string& example) {
    Warnings warnings;
    const Document document = must(loadDocument(
        builtInCatalog(), GADGETRY_SOURCE_DIR "/resources/examples/lab/" + example + ".gadgetry",
        {}, warnings));
    return {must(gadgetOf(document)), document.freedom};
}

void completeWithin(benchmark::State& state, const completion::Task& task, double seconds) {
    Budget budget({.seconds = seconds});
    const completion::Conclusion conclusion =
        must(completion::completeGadget(*task.gadget.game, task, budget));
    if (!conclusion.gadget) {
        state.SkipWithError("no gadget was found in time");
    }
    state.counters["candidates"] += static_cast<double>(conclusion.candidates);
}

void completeEmptyRegion(benchmark::State& state, const char* example) {
    const completion::Task task = taskToComplete(example);
    for ([[maybe_unused]] auto round : state) {
        completeWithin(state, task, 60);
    }
}

BENCHMARK_CAPTURE(completeEmptyRegion, singleUse, "maze-single-use")
    ->Unit(benchmark::kSecond)
    ->Iterations(1);
BENCHMARK_CAPTURE(completeEmptyRegion, snowmanEdge, "snowman-edge")
    ->Unit(benchmark::kSecond)
    ->Iterations(1);

/// Every three cells inside the frame, with the pieces and conditions of the example.
void repairThreeCells(benchmark::State& state, const char* id, const char* example) {
    completion::Task task{*findGadget(id), taskToComplete(example).freedom};
    task.gadget.design.checkedUpTo.reset();
    const Extent extent = task.gadget.board.extent();
    const std::vector<Cell> cells = boxCells({{1, 1}, {extent.width - 2, extent.height - 2}});
    std::vector<bool> erased(cells.size());
    std::fill_n(erased.begin(), 3, true);
    double slowest = 0;
    for ([[maybe_unused]] auto round : state) {
        do {
            task.freedom.region.clear();
            for (std::size_t index = 0; index < cells.size(); ++index) {
                if (erased[index]) {
                    task.freedom.region.insert(ElementId::of(cells[index]));
                }
            }
            const std::clock_t began = std::clock();
            completeWithin(state, task, 10);
            slowest = std::max(slowest, static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
            state.counters["repairs"] += 1;
        } while (std::prev_permutation(erased.begin(), erased.end()));
    }
    state.counters["slowest"] = slowest;
}

BENCHMARK_CAPTURE(repairThreeCells, singleUse, "maze/single-use", "maze-single-use")
    ->Unit(benchmark::kSecond)
    ->Iterations(1);
BENCHMARK_CAPTURE(repairThreeCells, snowmanEdge, "snowman/segment", "snowman-edge")
    ->Unit(benchmark::kSecond)
    ->Iterations(1);

}  // namespace
}  // namespace gadgetry::test
