#include <chrono>

#include <benchmark/benchmark.h>

#include "core/board/formula_board.hpp"
#include "core/explain/explanation.hpp"
#include "core/logic/random_formula.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {
namespace {

double secondsFor(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Each gadget that takes over a second gets a counter of its own.
void demonstrateEveryGadget(benchmark::State& state) {
    while (state.KeepRunning()) {
        for (const Game* game : builtInCatalog().games()) {
            const GadgetLibrary& library = builtInCatalog().libraryOf(*game);
            for (const Gadget& gadget : library.all()) {
                if (gadget.design.broken) {
                    continue;
                }
                Budget unlimited;
                const double seconds = secondsFor(
                    [&] { must(demonstrate(gadget, captionsOf(gadget, library), unlimited)); });
                state.counters[seconds > 1 ? gadget.id : "within a second"].value +=
                    seconds > 1 ? seconds : 1;
            }
        }
    }
}

/// After the search, which has benchmarks of its own.
void explainReducedBoards(benchmark::State& state) {
    while (state.KeepRunning()) {
        for (const std::string game : {"maze", "geography", "hive"}) {
            for (std::uint64_t seed = 100; seed < 108; ++seed) {
                const auto chain = std::make_shared<const Chain>(
                    reduce(boardOf(randomFormula(seed, {3, 3})), game));
                SolvedPosition position{
                    .game = findGame(game), .board = chain->result(), .chain = chain};
                position.verdict = solve(game, position.board);
                position.certificate =
                    std::make_shared<const Certificate>(position.verdict.certificate);
                Budget unlimited;
                double& slowest = state.counters[game].value;
                slowest =
                    std::max(slowest, secondsFor([&] { explainPosition(position, unlimited); }));
            }
        }
    }
}

BENCHMARK(demonstrateEveryGadget)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(explainReducedBoards)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace gadgetry::test
