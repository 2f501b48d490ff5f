// Bare boards of the size that a class types: the search, the making of a certificate, its check.

#include <benchmark/benchmark.h>

#include "core/board/formula_board.hpp"
#include "core/game/proving.hpp"
#include "core/logic/random_formula.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive.hpp"

namespace gadgetry::test {
namespace {

void timeProof(benchmark::State& state, const Game& game, const Board& board, Outcome expected) {
    const auto note = [&](const char* name, const Budget& budget) {
        state.counters[std::string(name) + "_s"].value += budget.seconds();
    };
    Budget search({.seconds = 60});
    Verdict verdict = must(game.solve(board, {}, search));
    note("search", search);
    state.counters["slowest_s"].value =
        std::max(state.counters["slowest_s"].value, search.seconds());
    state.counters[expected == Outcome::FirstWins ? "yes" : "no"].value += 1;
    if (verdict.outcome != expected) {
        state.SkipWithError("the wrong answer, or none");
        return;
    }
    if (!hasCertificate(verdict.certificate)) {
        Budget making;
        Result<Certificate> made = certify(game, board, expected, making);
        note("making", making);
        if (!made) {
            state.counters["too_large"].value += 1;
            return;
        }
        verdict.certificate = std::move(*made);
    }
    Budget check;
    if (must(game.check(board, verdict.certificate, check)).status != CheckStatus::Accepted) {
        state.SkipWithError("a certificate was rejected");
    }
    note("check", check);
}

/// Four true formulas and four false ones, or only the false ones.
void provedBoards(benchmark::State& state, const char* game, const char* route, FormulaShape shape,
                  int trueOnes) {
    for ([[maybe_unused]] auto round : state) {
        std::map<bool, int> wanted = {{true, trueOnes}, {false, 4}};
        for (int seed = 1000; wanted[true] > 0 || wanted[false] > 0; ++seed) {
            const Formula formula = randomFormula(seed, shape);
            if (const bool truth = naiveTruth(formula); wanted[truth]-- > 0) {
                timeProof(state, *findGame(game), reduce(boardOf(formula), game, route).result(),
                          truth ? Outcome::FirstWins : Outcome::SecondWins);
            }
        }
    }
}

void provedEndgame(benchmark::State& state) {
    const Document document =
        load(GADGETRY_SOURCE_DIR "/resources/examples/tumbleweed/1-endgame.gadgetry");
    const Outcome outcome = solve("tumbleweed", document.board, {.certificate = false}).outcome;
    for ([[maybe_unused]] auto round : state) {
        timeProof(state, *document.game, document.board, outcome);
    }
}

BENCHMARK_CAPTURE(provedBoards, spiders, "spiders", "", {3, 3, 3, 3}, 4)->Iterations(1);
BENCHMARK_CAPTURE(provedBoards, ncl, "ncl", "", {2, 3, 2, 2}, 4)->Iterations(1);
BENCHMARK_CAPTURE(provedBoards, ncl3, "ncl", "", {3, 3, 2, 3}, 4)->Iterations(1);
BENCHMARK_CAPTURE(provedBoards, snowman, "snowman", "", {2, 2, 2, 2}, 0)->Iterations(1);
BENCHMARK_CAPTURE(provedBoards, maze, "maze", "", {8, 8, 3, 3}, 0)->Iterations(1);
BENCHMARK_CAPTURE(provedBoards, doom, "doom", "", {3, 3, 2, 3}, 0)->Iterations(1);
BENCHMARK_CAPTURE(provedBoards, hive, "hive", "", {3, 3, 2, 3}, 4)->Iterations(1);
BENCHMARK_CAPTURE(provedBoards, tumbleweed, "tumbleweed", "guards-race", {2, 2, 2, 2}, 4)
    ->Iterations(1);
BENCHMARK(provedEndgame)->Iterations(1);

}  // namespace
}  // namespace gadgetry::test
