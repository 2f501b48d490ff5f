#include <benchmark/benchmark.h>

#include "core/board/formula_board.hpp"
#include "core/catalog.hpp"
#include "core/logic/dnf.hpp"
#include "core/logic/random_formula.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {

namespace {

void webOfExampleFive(benchmark::State& state) {
    const Board web = reduce(showpieceOf(*findRoute("formula", "spiders", "")), "spiders").result();
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(solve("spiders", web).outcome);
    }
}

BENCHMARK(webOfExampleFive)->Unit(benchmark::kMillisecond);

void websOfSevenTerms(benchmark::State& state) {
    for ([[maybe_unused]] auto round : state) {
        for (int seed = 0; seed < 8; ++seed) {
            const Formula cnf = randomFormula(seed, {4, 7, 2, 3});
            const Board formula = boardOf(withTerms(cnf, *cnf.cnf()));
            const Board web = reduce(formula, "spiders").result();
            Budget budget({.seconds = 60});
            const Outcome outcome = must(findGame("spiders")->solve(web, {}, budget)).outcome;
            state.counters["slowest_s"].value =
                std::max(state.counters["slowest_s"].value, budget.seconds());
            state.counters["true"].value += outcome == Outcome::FirstWins ? 1 : 0;
            if (outcome != solve("formula", formula).outcome) {
                state.SkipWithError("a web was not decided rightly");
            }
        }
    }
}

BENCHMARK(websOfSevenTerms)->Unit(benchmark::kSecond)->Iterations(1);

}  // namespace

}  // namespace gadgetry::test
