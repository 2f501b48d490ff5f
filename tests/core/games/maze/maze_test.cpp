#include <gmock/gmock.h>

#include "core/board/edit/grid_edits.hpp"
#include "core/board/edit/pieces.hpp"
#include "core/board/formula_board.hpp"
#include "core/catalog.hpp"
#include "core/games/maze/solver/dead_doors.hpp"
#include "core/logic/random_formula.hpp"
#include "core/search/shortest_path.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive.hpp"

namespace gadgetry::test {
namespace {

/// A room of 6 by 3 cells. The avatar starts at (0, 1), and the exit is at (5, 1).
Board roomWith(const std::string& things, const std::string& more = "") {
    return position(
        "maze",
        R"({"rows": ["......", "......", "......"], "start": [0,1], "exit": [5,1], "things": [)" +
            things + "]" + more + "}");
}

/// The reason why a move is refused, or else how the play stands.
std::string walk(const Board& board, const std::string& letters) {
    const auto match = must(findGame("maze")->start(board, Depiction::On));
    for (const char letter : letters) {
        if (const Status played = match->play(std::string(1, letter)); !played) {
            return played.error().cause.english();
        }
    }
    return match->outcome() == Outcome::FirstWins ? "solved" : "ongoing";
}

using testing::HasSubstr;

TEST(MazeRules, PlatesActAtOnceAndButtonsWhenPressed) {
    const std::string door = R"({"x":2,"y":1,"kind":"door","id":"a"},)";
    EXPECT_EQ(walk(roomWith(door + R"({"x":1,"y":1,"kind":"plate","opens":["a"]})"), "rrrrr"),
              "solved");
    const Board button = roomWith(door + R"({"x":1,"y":1,"kind":"button","opens":["a"]})");
    EXPECT_THAT(walk(button, "rr"), HasSubstr("door is closed"));
    EXPECT_EQ(walk(button, "rprrrr"), "solved");
    EXPECT_THAT(walk(button, "p"), HasSubstr("no button"));
    EXPECT_THAT(walk(button, "l"), HasSubstr("wall"));
}

TEST(MazeRules, TheThingUnderTheStartActsOnlyWhenEntered) {
    const Board board = roomWith(
        R"({"x":1,"y":1,"kind":"door","id":"a"}, {"x":0,"y":1,"kind":"plate","opens":["a"]})");
    EXPECT_THAT(walk(board, "r"), HasSubstr("closed"));
    EXPECT_EQ(walk(board, "udr"), "ongoing");
}

TEST(MazeRules, EveryItemMustBeTaken) {
    const Board board = roomWith(R"({"x":4,"y":0,"kind":"item"})");
    EXPECT_EQ(walk(board, "rrrrr"), "ongoing");
    EXPECT_EQ(walk(board, "rrrrudr"), "solved");
    EXPECT_EQ(
        walk(position(
                 "maze",
                 R"({"rows": [".."], "start": [0,0], "things": [{"x":1,"y":0,"kind":"item"}]})"),
             "r"),
        "solved");
}

TEST(MazeRules, TollsCostEveryTimeAndTokensWaitForRoom) {
    const Board board = roomWith(R"({"x":1,"y":1,"kind":"token"}, {"x":2,"y":1,"kind":"toll"})",
                                 R"(, "carrying": {"tokens": 1}, "capacity": {"tokens": 1})");
    EXPECT_THAT(walk(board, "rrrl"), HasSubstr("toll"));
    EXPECT_EQ(walk(board, "rrlrrrr"), "solved");
    EXPECT_THAT(walk(board, "rrlrlr"), HasSubstr("toll"));
}

TEST(MazeRules, ALockCostsOneKeyOnce) {
    const Board board = roomWith(
        R"({"x":0,"y":0,"kind":"key"}, {"x":1,"y":1,"kind":"lock"}, {"x":3,"y":1,"kind":"lock"})");
    EXPECT_THAT(walk(board, "r"), HasSubstr("lock"));
    EXPECT_EQ(walk(board, "udrlrr"), "ongoing");
    EXPECT_THAT(walk(board, "udrrr"), HasSubstr("lock"));
}

TEST(MazeRules, SingleUseOneWayAndCrossoverRestrictTheWay) {
    EXPECT_THAT(walk(roomWith(R"({"x":1,"y":1,"kind":"single_use"})"), "rrl"),
                HasSubstr("only once"));
    const Board oneWay = roomWith(R"({"x":1,"y":1,"kind":"one_way","direction":"r"})");
    EXPECT_EQ(walk(oneWay, "rrrrr"), "solved");
    for (const char* moves : {"ru", "rl", "rrl", "urd"}) {
        EXPECT_THAT(walk(oneWay, moves), HasSubstr("one-way")) << moves;
    }
    const Board crossover = roomWith(R"({"x":1,"y":1,"kind":"crossover"})");
    for (const char* moves : {"rr", "rl", "urdd"}) {
        EXPECT_EQ(walk(crossover, moves), "ongoing") << moves;
    }
    for (const char* moves : {"ru", "urdr"}) {
        EXPECT_THAT(walk(crossover, moves), HasSubstr("crossover")) << moves;
    }
}

TEST(MazeRules, AClickWalksRoundThingsThatAct) {
    const auto match = must(
        findGame("maze")->start(roomWith(R"({"x":1,"y":1,"kind":"single_use"})"), Depiction::On));
    EXPECT_EQ(must(match->approach(ElementId::of({2, 1}))).size(), 4);
    EXPECT_EQ(must(match->approach(ElementId::of({1, 1}))), Line{"r"});
}

TEST(MazeValidation, NamesWhatIsWrong) {
    const auto problem = [](const Board& board) {
        return findGame("maze")->requireValid(board).error().cause.english();
    };
    EXPECT_THAT(problem(roomWith(R"({"x":1,"y":1,"kind":"plate","opens":["z"]})")),
                HasSubstr("“z”, which does not exist"));
    EXPECT_THAT(
        problem(roomWith(
            R"({"x":1,"y":1,"kind":"door","id":"a"}, {"x":2,"y":1,"kind":"door","id":"a"})")),
        HasSubstr("Two doors"));
    EXPECT_THAT(
        problem(roomWith(
            R"({"x":1,"y":1,"kind":"door","id":"a"}, {"x":2,"y":1,"kind":"plate","opens":["a"],"closes":["a"]})")),
        HasSubstr("both"));
    EXPECT_THAT(problem(position("maze", R"({"rows": ["#."], "start": [0,0]})")),
                HasSubstr("inside the wall"));
    EXPECT_THAT(problem(position("maze", R"({"rows": ["#."]})")), HasSubstr("no start"));
}

void expectSameAsPlainSearch(const Board& board) {
    Budget unlimited;
    const maze::MazeRules rules(board);
    StepSpace<maze::MazeRules> steps(rules);
    const Verdict plain = findShortestPath(steps, {.optimal = true}, unlimited);
    for (const bool optimal : {true, false}) {
        const Verdict pruned = rules.solve({.optimal = optimal}, unlimited);
        ASSERT_EQ(pruned.outcome, plain.outcome);
        if (pruned.optimal) {
            ASSERT_EQ(pruned.cost, plain.cost);
        }
        if (pruned.outcome == Outcome::FirstWins) {
            ASSERT_EQ(must(findGame("maze")->check(board, pruned.certificate, unlimited)).status,
                      CheckStatus::Accepted);
        }
    }
}

TEST(MazeSolver, ItsShortcutsAgreeWithAPlainSearchOnRandomMazes) {
    int withDeadDoors = 0;
    for (int seed = 0; seed < 4000; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const Board board = findGame("maze")->sample(seed);
        expectSameAsPlainSearch(board);
        Budget unlimited;
        const auto anyDead = [](const Flags& dead) {
            return dead.bytes().find_first_not_of('\0') != std::string::npos;
        };
        withDeadDoors +=
            std::ranges::any_of(maze::findDeadDoors(maze::MazeRules(board), unlimited), anyDead)
                ? 1
                : 0;
    }
    EXPECT_GT(withDeadDoors, 400);
}

TEST(MazeSolver, ItsShortcutsAgreeWithAPlainSearchInsideReducedMazes) {
    for (int seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Random random(seed);
        const Chain chain = reduce(boardOf(randomFormula(seed, {2, 2, 1, 2})), "maze",
                                   seed % 3 == 0 ? "plates-no-valve-c" : "plates");
        const auto match = must(findGame("maze")->start(chain.result(), Depiction::On));
        for (int step = random.below(1500); step > 0 && match->outcome() == Outcome::Open; --step) {
            const Line legal = match->legalMoves();
            must(match->play(legal[random.below(countOf(legal))]));
        }
        expectSameAsPlainSearch(match->board());
    }
}

TEST(MazeSolver, ARoomFullOfTokensIsEasy) {
    Board board = findGame("maze")->blank();
    BoardEdit edit(board);
    paintCells(edit, maze::descriptor().palette, boxCells({{2, 2}, {8, 8}}),
               Piece{maze::kindOf(maze::Thing::Token)});
    Budget forOptimum({.nodes = 10});
    EXPECT_EQ(must(findGame("maze")->solve(board, {.optimal = true}, forOptimum)).cost, 20);
    paintCells(edit, maze::descriptor().palette, boxCells({{10, 1}, {3, 9}}),
               Piece{maze::kindOf(maze::Thing::Toll)});
    Budget forAnyWay({.nodes = 2000});
    EXPECT_EQ(must(findGame("maze")->solve(board, {}, forAnyWay)).outcome, Outcome::FirstWins);
}

TEST(MazeSolver, FindsTheKnownShortestSolution) {
    EXPECT_EQ(solve("maze", load(testData("forall-exists.json")).board, {.optimal = true}).cost,
              140);
}

TEST(MazeSolver, AnswersUnknownWhenMemoryRunsOut) {
    std::string items;
    for (int x = 1; x < 60; ++x) {
        items += (x > 1 ? "," : "") + (R"({"kind":"item","y":0,"x":)" + std::to_string(x) + "}");
    }
    const Board board = position(
        "maze",
        R"({"rows": [")" + std::string(60, '.') + R"(",")" + std::string(60, '.') +
            R"(", ".", "."], "start": [0,0], "exit": [0,3], "things": [{"kind":"lock","x":0,"y":2},)" +
            items + "]}");
    Budget budget({.megabytes = 8});
    EXPECT_EQ(must(findGame("maze")->solve(board, {.optimal = true}, budget)).outcome,
              Outcome::Open);
    EXPECT_EQ(budget.reason(), StopReason::Memory);
}

TEST(PlatesReduction, FoldedMazesKeepTheAnswer) {
    std::set<bool> truths;
    for (int seed = 0; seed < 60; ++seed) {
        const Formula formula = randomFormula(seed, {5 + seed % 4, 4 + seed % 5, 2, 3});
        const Board board = reduce(boardOf(formula), "maze").result();
        ASSERT_GT(board.extent().height, 9);
        EXPECT_EQ(solve("maze", board).outcome == Outcome::FirstWins, naiveTruth(formula))
            << "seed " << seed;
        truths.insert(naiveTruth(formula));
    }
    EXPECT_EQ(truths.size(), 2);
}

TEST(PlatesReduction, EachDoorHasOnePlateThatOpensItAndOneThatClosesIt) {
    const Board board = reduce(boardOf(randomFormula(1, {6, 8})), "maze").result();
    std::map<ElementId, std::multiset<LinkKind>> effects;
    for (const Wire& wire : wiresOf(board)) {
        effects[wire.target].insert(wire.kind);
    }
    for (const auto& [element, stack] : board.stacks()) {
        EXPECT_LE(stack.front().links.size(), 1);
        if (maze::thingOf(stack.front()) == maze::Thing::Door) {
            EXPECT_EQ(effects[element], (std::multiset{maze::opens, maze::closes}));
        }
    }
}

TEST(PlatesReduction, AClauseWithoutItsDoorIsCaught) {
    Board board = reduce(boardOf(parse("exists x: x & !x")), "maze").result();
    ASSERT_EQ(solve("maze", board).outcome, Outcome::SecondWins);
    const auto door = std::ranges::find_if(
        board.stacks(), [](const auto& entry) { return entry.second.front().name == "x.1"; });
    BoardEdit edit(board);
    erasePieces(edit, maze::descriptor().palette, {door->first});
    EXPECT_EQ(solve("maze", board).outcome, Outcome::FirstWins);
}

TEST(PlatesReduction, PausesBeforeALargeMazeAndRefusesAnOversizedOne) {
    Budget unlimited;
    const Route& route = *findRoute("formula", "maze", "");
    const Chain paused = must(buildChain({&route, boardOf(randomFormula(1, {500, 3000}))},
                                         unlimited, LargeBoards::Pause));
    EXPECT_THAT(paused.awaiting.value_or(Size()).description.english(),
                HasSubstr("The maze will be"));
    EXPECT_EQ(paused.result().kind(), BoardKind::Formula);
    EXPECT_THAT(buildChain({&route, boardOf(randomFormula(1, {1, 30'000}))}, unlimited)
                    .error()
                    .cause.english(),
                HasSubstr("past the limit"));
}

}  // namespace
}  // namespace gadgetry::test
