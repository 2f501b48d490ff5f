// What takes the engine up to a minute.

#include <benchmark/benchmark.h>

#include "core/board/formula_board.hpp"
#include "core/catalog.hpp"
#include "core/games/ncl/reduction/random_instance.hpp"
#include "core/logic/random_formula.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {

namespace {

constexpr SearchLimits minute{.seconds = 60, .megabytes = 4096, .threads = 2};

Outcome solveInAMinute(benchmark::State& state, const std::string& game, const Board& board,
                       bool optimal = false) {
    Budget budget(minute);
    const Outcome outcome =
        must(findGame(game)->solve(board, {.optimal = optimal, .certificate = false}, budget))
            .outcome;
    const std::map<Outcome, const char*> names = {
        {Outcome::FirstWins, "yes"}, {Outcome::SecondWins, "no"}, {Outcome::Open, "unknown"}};
    state.counters[names.at(outcome)].value += 1;
    if (outcome != Outcome::Open) {
        state.counters["slowest_s"].value =
            std::max(state.counters["slowest_s"].value, budget.seconds());
    }
    return outcome;
}

void solveBare(benchmark::State& state, const Route& route, const Board& source) {
    Budget unlimited;
    const Board board = must(buildChain({&route, source}, unlimited)).result();
    const Outcome outcome = solveInAMinute(state, route.targetGame(), board);
    if (outcome != Outcome::Open && outcome != solve(route.sourceGame, source).outcome) {
        state.SkipWithError("a board and its source disagree");
    }
}

void publishedSnowmanLevels(benchmark::State& state, bool optimal) {
    if (!std::filesystem::exists(shared("data/snowman"))) {
        state.SkipWithError("../shared is not there");
    }
    for ([[maybe_unused]] auto round : state) {
        for (const auto& row : readTable(shared("data/snowman/expected.tsv"))) {
            if (row.at("keps_sat_s") != "-") {
                solveInAMinute(state, "snowman",
                               load(shared("data/snowman/" + row.at("file"))).board, optimal);
            }
        }
    }
}

void levelsOfSixVertices(benchmark::State& state) {
    for ([[maybe_unused]] auto round : state) {
        for (int seed = 0; seed < 10; ++seed) {
            solveBare(state, *findRoute("ncl", "snowman", ""), ncl::randomInstance(seed, 6));
        }
    }
}

void lemmingsOfTwentyNodes(benchmark::State& state) {
    const Route& route = *findRoute("graph", "lemmings", "");
    for ([[maybe_unused]] auto round : state) {
        for (int seed = 100; seed < 106; ++seed) {
            solveBare(state, route, route.sample(seed, 20));
        }
    }
}

/// Random formulas, and the same with clauses that always hold, so that every assignment gets far.
void mazesOfSixteenVariables(benchmark::State& state) {
    constexpr int size = 16;
    for ([[maybe_unused]] auto round : state) {
        for (int seed = 0; seed < 12; ++seed) {
            Formula formula = randomFormula(seed, {size, size, 3, 3});
            for (Clause& clause : std::get<Cnf>(formula.matrix)) {
                clause[1] = seed % 4 == 0 ? !clause[2] : clause[1];
            }
            solveBare(state, *findRoute("formula", "maze", ""), boardOf(formula));
        }
    }
}

BENCHMARK_CAPTURE(publishedSnowmanLevels, any, false)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(publishedSnowmanLevels, optimal, true)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(lemmingsOfTwentyNodes)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(levelsOfSixVertices)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(mazesOfSixteenVariables)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace gadgetry::test
