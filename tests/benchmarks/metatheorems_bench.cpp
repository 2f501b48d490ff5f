#include <benchmark/benchmark.h>

#include "core/catalog.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {

namespace {

void solveGraphsMaze(benchmark::State& state, const std::string& example, const char* route,
                     Outcome expected, double seconds) {
    const Board graph =
        load(std::filesystem::path(GADGETRY_SOURCE_DIR) / "resources/examples/graph" / example)
            .board;
    Budget unlimited;
    const Board maze =
        must(buildChain({findRoute("graph", "maze", route), graph}, unlimited)).result();
    for ([[maybe_unused]] auto round : state) {
        Budget budget({.seconds = seconds});
        if (must(findGame("maze")->solve(maze, {}, budget)).outcome != expected) {
            state.SkipWithError("the maze was not decided rightly in time");
        }
        state.counters["nodes"] = static_cast<double>(budget.nodes());
    }
}

void mazeOfDodecahedron(benchmark::State& state, const char* route) {
    solveGraphsMaze(state, "3-tangled-dodecahedron.gadgetry", route, Outcome::FirstWins, 1);
}

BENCHMARK_CAPTURE(mazeOfDodecahedron, singleUse, "single-use")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(mazeOfDodecahedron, tokensA, "tokens-a")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(mazeOfDodecahedron, tokensB, "tokens-b")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(mazeOfDodecahedron, tokensC, "tokens-c")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(mazeOfDodecahedron, platesOnce, "plates-once")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(mazeOfDodecahedron, buttons2, "buttons-2")->Unit(benchmark::kMillisecond);

void mazeOfTuttesGraph(benchmark::State& state) {
    solveGraphsMaze(state, "8-tutte.gadgetry", "single-use", Outcome::SecondWins, 60);
}

BENCHMARK(mazeOfTuttesGraph)->Unit(benchmark::kSecond)->Iterations(1);

}  // namespace
}  // namespace gadgetry::test
