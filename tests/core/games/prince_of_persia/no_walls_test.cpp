#include <deque>
#include <set>

#include <gtest/gtest.h>

#include "core/board/formula_board.hpp"
#include "core/games/prince_of_persia/prince_of_persia.hpp"
#include "core/games/prince_of_persia/reduction/gates_for_walls.hpp"
#include "core/lab/gadget_check.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {
namespace {

Board dungeonWithoutWalls(const Board& dungeon) {
    Budget unlimited;
    return prince::gatesForWalls()->build(dungeon, {}, unlimited).board;
}

/// Walks every state of the first dungeon, with the second in step.
void expectDungeonsPlayAlike(const Board& walled, const Board& bare) {
    const auto one = prince::game().physicsOf(walled);
    const auto other = prince::game().physicsOf(bare);
    std::set<Key> seen;
    for (std::deque queue = {std::pair(one->initial(), other->initial())}; !queue.empty();
         queue.pop_front()) {
        const auto& [first, second] = queue.front();
        ASSERT_EQ(first.avatar, second.avatar);
        ASSERT_EQ(first.pose, second.pose);
        ASSERT_EQ(one->isSolved(first), other->isSolved(second));
        ASSERT_EQ(one->moves(first), other->moves(second));
        for (const tiles::Move move : one->moves(first)) {
            std::pair next(first, second);
            one->make(next.first, move);
            other->make(next.second, move);
            Key key;
            tiles::appendKey(next.first, key);
            tiles::appendKey(next.second, key);
            if (seen.insert(key).second) {
                queue.push_back(std::move(next));
            }
        }
    }
}

TEST(PrinceWithoutWalls, NoRockIsLeftAndEveryMoveDoesTheSame) {
    std::vector<Board> dungeons = {
        reduce(boardOf(parse("forall x exists y: (x | !y) & (!x | y)")), "prince-of-persia")
            .result()};
    for (int seed = 0; seed < 200; ++seed) {
        dungeons.push_back(prince::game().sample(seed));
    }
    for (int index = 0; index < countOf(dungeons); ++index) {
        SCOPED_TRACE(index);
        const Board bare = dungeonWithoutWalls(dungeons[index]);
        for (const Cell cell : boxCells({{}, bare.extent()})) {
            ASSERT_NE(bare.ground(cell), prince::rock);
        }
        expectDungeonsPlayAlike(dungeons[index], bare);
    }
}

TEST(PrinceWithoutWalls, TheGadgetsKeepTheirContractsAndTheBrokenOnesStillFail) {
    for (const std::string name :
         {"valve", "exists", "forall", "clause", "valve-flat", "clause-climbable"}) {
        Gadget gadget = *findGadget("prince-of-persia/" + name);
        gadget.board = dungeonWithoutWalls(gadget.board);
        Budget unlimited;
        EXPECT_EQ(must(checkGadget(*prince::game().workbench(), gadget, unlimited)).status,
                  gadget.design.broken ? CheckStatus::Rejected : CheckStatus::Accepted)
            << name;
    }
}

TEST(PrinceWithoutWalls, TheLabsPedestalIsWhatTheReductionBuilds) {
    const Board built = dungeonWithoutWalls(position("prince-of-persia", R"({
        "rows": ["#########", "###...###", "....#...."],
        "things": [{"x": 4, "y": 1, "kind": "plate", "opens": ["x"]}]})"));
    const Board& drawn = findGadget("prince-of-persia/pedestal")->board;
    for (const Cell cell : boxCells({{}, built.extent()})) {
        EXPECT_EQ(built.ground(cell), drawn.ground(cell));
        EXPECT_EQ(built.stack(ElementId::of(cell)), drawn.stack(ElementId::of(cell)));
    }
}

TEST(PrinceWithoutWalls, AGateOfTheSourceKeepsItsName) {
    const Board dungeon = position("prince-of-persia", R"({"rows": ["#@.x#"],
        "things": [{"x": 2, "y": 0, "kind": "gate", "id": "wall#1"}]})");
    EXPECT_TRUE(prince::game().requireValid(dungeonWithoutWalls(dungeon)));
}

}  // namespace
}  // namespace gadgetry::test
