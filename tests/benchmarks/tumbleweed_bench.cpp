#include <benchmark/benchmark.h>

#include "core/board/formula_board.hpp"
#include "core/catalog.hpp"
#include "core/games/tumbleweed/format/position.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/tumbleweed_boards.hpp"

namespace gadgetry::test {
namespace {

/// The formulas of the nine reference boards, which the reduction builds stone for stone.
void proveTumbleweedBoard(benchmark::State& state) {
    struct Reference {
        const char* name;
        const char* formula;
        Outcome winner;
        std::int64_t nodes;
    };

    using enum Outcome;
    constexpr std::array<Reference, 9> references = {{
        {"red_m1_tiny", "a b: a|b", FirstWins, 2},
        {"red_m1", "a b c d: a|b|c|d", FirstWins, 6},
        {"red_m2", "a b c d e f g h: (a|b|c|d) & (e|f|g|h)", FirstWins, 132},
        {"red_m3", "a b c d e f: (a|b|c|d) & (c|d|e|f) & (a|b|e|f)", FirstWins, 55},
        {"red_m5", "a b c d e f g h: (a|b|c|d) & (c|d|e|f) & (a|b|e|f) & (a|c|g|h) & (b|e|g|h)",
         FirstWins, 278},
        {"white_m2_tiny", "a b: a & b", SecondWins, 9},
        {"white_m3", "a b c d: a & (b|c) & (c|d)", SecondWins, 51},
        {"white_m4", "a b c d: (a|b) & (b|c) & (c|d) & (a|d)", SecondWins, 73},
        {"white_m5", "a b c d: (a|b) & (b|c) & (c|d) & (a|d) & (a|c)", SecondWins, 78},
    }};
    const Reference& reference = references.at(state.range(0));
    const Board board =
        reduceToTumbleweed(boardOf(parse(std::string("exists ") + reference.formula))).result();
    state.SetLabel(reference.name);
    while (state.KeepRunning()) {
        Budget budget;
        if (must(findGame("tumbleweed")->solve(board, {}, budget)).outcome != reference.winner) {
            state.SkipWithError("the wrong winner, or none");
        } else if (budget.nodes() != reference.nodes) {
            state.SkipWithError(
                ("the search now takes " + std::to_string(budget.nodes()) + " nodes").c_str());
        }
    }
}

void buildLargeTumbleweed(benchmark::State& state) {
    const Board formula =
        boardOf(parse("(a|b|c|d) & (e|f|g|h) & (i|j|k|l) & (m|n|o|p) & (q|r|s|t)"));
    while (state.KeepRunning()) {
        const Chain chain = reduceToTumbleweed(formula);
        state.counters["side"] = chain.result().setting(tumbleweed::sideKey).value_or(0);
        state.counters["bytes"] = static_cast<double>(writeDocument(documentOf(chain)).size());
    }
}

void perftTumbleweedOfSide8(benchmark::State& state) {
    const auto match = must(findGame("tumbleweed")->start(tumbleweed::newGame(8), Depiction::Off));
    must(match->goTo({"0,-4", "1,2", "pass"}));
    Budget unlimited;
    std::uint64_t leaves = 0;
    while (state.KeepRunning()) {
        leaves += match->perft(4, unlimited).value_or(0);
    }
    state.counters["leaves"] = {static_cast<double>(leaves), benchmark::Counter::kIsRate};
}

BENCHMARK(proveTumbleweedBoard)->DenseRange(0, 8)->Unit(benchmark::kMillisecond);
BENCHMARK(buildLargeTumbleweed)->Unit(benchmark::kMillisecond);
BENCHMARK(perftTumbleweedOfSide8)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gadgetry::test
