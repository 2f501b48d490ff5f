#include <benchmark/benchmark.h>

#include "core/base/file.hpp"
#include "core/base/text.hpp"
#include "core/board/formula_board.hpp"
#include "core/catalog.hpp"
#include "core/games/hive/format/records.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {

namespace {

void hiveOfExampleTwo(benchmark::State& state) {
    const Board position =
        reduce(boardOf(parse("exists a forall b exists c forall d: (a | !b | c) & (b | !d)")),
               "hive")
            .result();
    for ([[maybe_unused]] auto round : state) {
        if (solve("hive", position).outcome == Outcome::Open) {
            state.SkipWithError("the position was not decided");
        }
    }
    state.counters["pieces"] = static_cast<double>(position.stacks().size());
}

BENCHMARK(hiveOfExampleTwo)->Unit(benchmark::kMillisecond);

/// `start` is a game type, or the number of a position in the outside file.
void hivePerft(benchmark::State& state, const std::string& start, int depth) {
    constexpr int rowsPerPosition = 4;
    std::string gameString = start;
    if (const std::optional<std::int64_t> number = integerOf(start)) {
        if (!std::filesystem::exists(shared("data/hive"))) {
            state.SkipWithError("../shared is not there");
            return;
        }
        gameString = readTable(shared("data/hive/perft.tsv"))
                         .at((*number - 1) * rowsPerPosition)
                         .begin()
                         ->second;
    }
    const hive::NamedGame game = hive::gameOfString(gameString, Board());
    for ([[maybe_unused]] auto round : state) {
        Budget unlimited;
        state.counters["leaves"] =
            static_cast<double>(hive::countPlays(game.table(), depth, unlimited).value_or(0));
    }
}

BENCHMARK_CAPTURE(hivePerft, base, "Base", 6)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(hivePerft, expanded, "Base+MLP", 6)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(hivePerft, second, "2", 4)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(hivePerft, third, "3", 4)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(hivePerft, eleventh, "11", 4)->Unit(benchmark::kMillisecond);

}  // namespace

}  // namespace gadgetry::test
