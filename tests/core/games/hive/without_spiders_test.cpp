#include <gmock/gmock.h>

#include "core/board/formula_board.hpp"
#include "core/catalog.hpp"
#include "core/games/hive/format/notation.hpp"
#include "core/games/hive/hive.hpp"
#include "core/games/hive/lab/ways.hpp"
#include "core/lab/gadget_check.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {
namespace {

Chain withoutSpiders(const std::string& formula) {
    return reduce(boardOf(parse(formula)), "hive", "without-spiders");
}

bool movesAnAnt(const Match& match, const std::string& move) {
    const Cell from = hive::readMove(move).value_or(hive::HiveMove()).from.value_or(Cell());
    return match.board().piece(ElementId::of(from), hive::ant) != nullptr;
}

TEST(WithoutSpiders, ThePositionHasOnlyQueensAntsAndGrasshoppers) {
    const Chain chain = withoutSpiders("forall x exists y: (x | !y) & (!x | y)");
    for (const auto& [element, stack] : chain.result().stacks()) {
        ASSERT_EQ(stack.size(), 1);
        ASSERT_THAT(stack.front().kind, testing::AnyOf(hive::queen, hive::ant, hive::grasshopper));
    }
}

TEST(WithoutSpiders, AnAntThatStopsHalfwayLosesToTheNextMove) {
    const Chain chain = withoutSpiders("exists x: x");
    const Line play = solve("hive", chain.result(), {.certificate = false}).line;
    const auto match = must(findGame("hive")->start(chain.result(), Depiction::On));
    int stops = 0;
    for (const std::string& intended : play) {
        for (const std::string& move : match->legalMoves()) {
            if (move == intended || !movesAnAnt(*match, move)) {
                continue;
            }
            must(match->play(move));
            const Verdict verdict = solve("hive", match->board(), {.certificate = false});
            EXPECT_EQ(verdict.outcome, winFor(match->toMove()));
            EXPECT_EQ(verdict.line.size(), 1);
            match->undo();
            ++stops;
        }
        must(match->play(intended));
    }
    EXPECT_GE(stops, 2);
}

TEST(WithoutSpiders, TheCheckNeedsBothTheWalkAndTheWinnerMarked) {
    for (const char* mark : {hive::walkMark, hive::winnersMark}) {
        Gadget gap = *findGadget("hive/ant-gap");
        gap.design.marks.erase(mark);
        Budget unlimited;
        EXPECT_EQ(must(checkGadget(*findGame("hive")->workbench(), gap, unlimited)).status,
                  CheckStatus::Rejected)
            << mark;
    }
}

}  // namespace
}  // namespace gadgetry::test
