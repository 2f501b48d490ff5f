// Every game keeps to a budget at its largest stated size. The measure is the processor time of the
// searching thread, which a busy machine does not lengthen.

#include <algorithm>
#include <ctime>
#include <thread>

#include <gtest/gtest.h>
#include <malloc.h>

#include "core/catalog.hpp"
#include "core/game/analysis.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/largest_boards.hpp"

namespace gadgetry::test {
namespace {

double threadSeconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

void expectWithinLimits(const char* what, const std::function<void(Budget&)>& job) {
    constexpr double seconds = 1;
    constexpr std::int64_t megabytes = 300;
    // Memory that was freed but kept would be used again unseen.
    malloc_trim(0);
    const std::int64_t before = residentBytes();
    std::int64_t peak = before;
    std::jthread sampler([&](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            peak = std::max(peak, residentBytes());
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
    });
    const double began = threadSeconds();
    Budget budget({.seconds = seconds, .megabytes = megabytes});
    job(budget);
    const double taken = threadSeconds() - began;
    sampler = {};
    std::cout << what << ": " << taken << " s, " << ((peak - before) >> 20) << " MB\n";
    EXPECT_LE(taken, 2 * seconds) << what;
    EXPECT_LE((peak - before) >> 20, megabytes * 5 / 4) << what;
}

class LargestBoard : public testing::TestWithParam<std::tuple<const Game*, Filling>> {};

TEST_P(LargestBoard, SolveAndPerftStopWithinTheLimits) {
    if (std::string_view(GADGETRY_CXX_FLAGS).find("-fsanitize") != std::string_view::npos) {
        GTEST_SKIP() << "A sanitizer multiplies time and memory.";
    }
    const Game& game = *std::get<0>(GetParam());
    const Board board = largestBoard(game, std::get<1>(GetParam()));
    must(game.requireValid(board));
    // To refuse a job as too large is to stop in time too.
    expectWithinLimits("solve", [&](Budget& budget) {
        const Result<Verdict> verdict = game.solve(board, {}, budget);
        EXPECT_FALSE((verdict ? verdict->basis : verdict.error().cause).empty());
    });
    expectWithinLimits("perft", [&](Budget& budget) {
        const auto count = countSequences(game, board, 40, budget);
        EXPECT_TRUE(!count || *count || budget.exhausted());
    });
}

INSTANTIATE_TEST_SUITE_P(Limits, LargestBoard,
                         testing::Combine(testing::ValuesIn(games()),
                                          testing::Values(Filling::Empty, Filling::Crowded)),
                         [](const auto& info) {
                             std::string name = std::get<0>(info.param)->descriptor().id;
                             std::ranges::replace(name, '-', '_');
                             return name + (std::get<1>(info.param) == Filling::Empty ? "_empty"
                                                                                      : "_crowded");
                         });

}  // namespace
}  // namespace gadgetry::test
