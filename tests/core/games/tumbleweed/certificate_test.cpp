#include "core/games/tumbleweed/check/certificate.hpp"

#include <gmock/gmock.h>

#include "core/games/tumbleweed/solver/certification.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/tumbleweed_boards.hpp"

namespace gadgetry::test {
namespace {

CheckReport checkOnTumbleweed(const Board& board,
                              std::variant<tumbleweed::DoorTree, StrategyProof> proof) {
    Budget unlimited;
    return must(findGame("tumbleweed")
                    ->check(board,
                            std::make_shared<const tumbleweed::LemmaCertificate>(std::move(proof)),
                            unlimited));
}

TEST(TumbleweedCertificates, AnEndgameProofHoldsJustWherePlainMinimaxAgrees) {
    int tried = 0;
    for (int seed = 0; seed < 250; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Board board = randomEndgame(seed, 3 + seed % 3);
        board.setSetting(tumbleweed::passesKey, seed % 5 == 0 ? std::optional(1) : std::nullopt);
        const std::optional<int> margin = PlainMargin(board).find(3'000);
        if (!margin) {
            continue;
        }
        const Outcome outcome = tumbleweed::outcomeOfMargin(*margin);
        Budget unlimited;
        const tumbleweed::Contest contest = contestOf(tumbleweed::Field(board));
        const CheckReport right =
            checkOnTumbleweed(board, writeEndgameStrategies(board, contest, outcome, unlimited));
        ASSERT_EQ(right.status, CheckStatus::Accepted) << right.reason.english();
        for (const Outcome wrong : {Outcome::FirstWins, Outcome::SecondWins, Outcome::Draw}) {
            if (wrong != outcome) {
                ASSERT_EQ(checkOnTumbleweed(
                              board, writeEndgameStrategies(board, contest, wrong, unlimited))
                              .status,
                          CheckStatus::Rejected);
            }
        }
        ++tried;
    }
    EXPECT_GT(tried, 100);
}

TEST(TumbleweedCertificates, EveryDoorProofChecksAndNoneOnABoardThatIsDrawn) {
    int proofs = 0;
    for (int seed = 0; seed < 250; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const Board board = randomDoorBoard(seed);
        Budget budget({.nodes = 5'000});
        const Verdict exact =
            must(findGame("tumbleweed")->solve(board, {.certificate = false}, budget));
        if (!exact.margin) {
            continue;
        }
        const int evening = exact.outcome == Outcome::FirstWins ? -*exact.margin : *exact.margin;
        for (const int lead : {-40, -12, -3, 3, 12, 40}) {
            const Board led = withLead(board, evening + lead);
            Budget unlimited;
            const std::optional<tumbleweed::DoorTree> tree =
                writeDoorTree(tumbleweed::TumbleweedRules(led), contestOf(tumbleweed::Field(led)),
                              lead > 0 ? Side::First : Side::Second, unlimited);
            if (!tree) {
                continue;
            }
            const CheckReport report = checkOnTumbleweed(led, *tree);
            ASSERT_EQ(report.status, CheckStatus::Accepted) << lead << report.reason.english();
            ASSERT_EQ(checkOnTumbleweed(withLead(board, evening), *tree).status,
                      CheckStatus::Rejected);
            ++proofs;
        }
    }
    EXPECT_GT(proofs, 100);
}

}  // namespace
}  // namespace gadgetry::test
