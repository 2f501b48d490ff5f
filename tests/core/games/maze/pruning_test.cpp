// Each rule by which the maze solver leaves states out, alone against a search of single steps.

#include <gmock/gmock.h>

#include "core/base/random.hpp"
#include "core/board/formula_board.hpp"
#include "core/catalog.hpp"
#include "core/games/maze/solver/dead_doors.hpp"
#include "core/games/maze/solver/region_space.hpp"
#include "core/logic/random_formula.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {
namespace {

using maze::Thing;

/// Narrow ways with few loops, since the rules are about cut cells and dead ends.
Board randomMazeOf(std::uint64_t seed, const std::vector<Thing>& things) {
    constexpr Extent extent{7, 3};
    constexpr int doors = 2;
    Random random(seed);
    Board board(BoardKind::Grid);
    board.setExtent(extent);
    BoardEdit edit(board);
    std::vector<ElementId> cells;
    for (int index = 0; index < extent.cells(); ++index) {
        const Cell cell{index % extent.width, index / extent.width};
        if (cell.y == 1 ? cell.x % 2 == 0 && !random.oneIn(4)
                        : cell.x % 2 == 0 || !random.oneIn(5)) {
            edit.setGround(cell, 1, maze::floor);
            cells.insert(cells.begin() + random.below(countOf(cells) + 1), ElementId::of(cell));
        }
    }
    const auto put = [&](ElementId at, const Piece& piece) {
        edit.put(maze::descriptor().palette, at, piece);
    };
    const bool wired = std::ranges::count(things, Thing::Plate) > 0;
    for (int index = 0; index < countOf(cells); ++index) {
        Piece piece{maze::kindOf(things[random.below(countOf(things))])};
        if (wired && index < doors) {
            piece = {maze::kindOf(Thing::Door), random.below(2), std::to_string(index)};
        } else if (random.oneIn(2)) {
            continue;
        } else if (maze::descriptor().palette[piece.kind].linkSource) {
            piece.links = {{LinkKind(random.below(2)), std::to_string(random.below(doors))}};
        } else if (maze::thingOf(piece) == Thing::OneWay) {
            piece.variant = random.below(4);
        }
        put(cells[index], piece);
    }
    put(cells[random.below(countOf(cells))], {maze::kindOf(Thing::Start)});
    if (!random.oneIn(6)) {
        put(cells.back(), {maze::kindOf(Thing::Exit)});
    }
    board.setSetting(maze::setting::tokens, random.below(2));
    board.setSetting(maze::setting::tokenCapacity,
                     random.oneIn(3) ? std::optional(1) : std::nullopt);
    return board;
}

constexpr int prunedMazes = 1500;

/// Returns on how many mazes the rule spared the search some states.
int compareWithSingleSteps(maze::Pruning pruning, const std::vector<Thing>& things) {
    int spared = 0;
    int solvable = 0;
    for (int seed = 0; seed < prunedMazes && !testing::Test::HasFailure(); ++seed) {
        const Board board = randomMazeOf(seed, things);
        const maze::MazeRules rules(board);
        Budget unlimited;
        StepSpace<maze::MazeRules> steps(rules);
        const Verdict plain = findShortestPath(steps, {.optimal = true}, unlimited);
        const auto search = [&](maze::Pruning chosen, Budget& budget) {
            maze::RegionSpace space(rules, chosen, budget);
            return findShortestPath(space, {.optimal = true}, budget);
        };
        Budget with;
        Budget without;
        const Verdict pruned = search(pruning, with);
        search({.reachability = false, .tollBound = false}, without);
        spared += with.nodes() < without.nodes() ? 1 : 0;
        EXPECT_EQ(pruned.outcome, plain.outcome) << "seed " << seed;
        EXPECT_TRUE(pruning.freeGains || pruned.cost == plain.cost) << "seed " << seed;
        if (pruned.outcome == Outcome::FirstWins) {
            ++solvable;
            EXPECT_EQ(must(findGame("maze")->check(board, pruned.certificate, unlimited)).status,
                      CheckStatus::Accepted)
                << "seed " << seed;
        }
    }
    EXPECT_THAT(solvable,
                testing::AllOf(testing::Gt(prunedMazes / 10), testing::Lt(prunedMazes * 9 / 10)));
    return spared;
}

const std::vector<Thing>& perishableThings() {
    using enum Thing;
    static const std::vector things = {SingleUse, SingleUse, SingleUse, Item, Item,   Plate,
                                       Plate,     Button,    Token,     Toll, OneWay, Crossover};
    return things;
}

TEST(SharedSearch, FindsWhatOneThreadFinds) {
    int solvable = 0;
    for (int seed = 0; seed < 400; ++seed) {
        const Board board = randomMazeOf(seed, perishableThings());
        const maze::MazeRules rules(board);
        Budget alone;
        StepSpace<maze::MazeRules> steps(rules);
        const Verdict plain = findShortestPath(steps, {.optimal = true}, alone);
        for (const bool optimal : {true, false}) {
            Budget together({.threads = 3});
            maze::RegionSpace space(rules, {.reachability = false}, together);
            const Verdict shared =
                ShortestPathSearch(space, {.optimal = optimal}, together).solve(1);
            ASSERT_EQ(shared.outcome, plain.outcome) << "seed " << seed;
            if (shared.outcome == Outcome::FirstWins) {
                ++solvable;
                ASSERT_TRUE(shared.optimal || !optimal) << "seed " << seed;
                ASSERT_TRUE(!shared.optimal || shared.cost == plain.cost) << "seed " << seed;
                ASSERT_EQ(must(findGame("maze")->check(board, shared.certificate, alone)).status,
                          CheckStatus::Accepted)
                    << "seed " << seed;
            }
        }
    }
    EXPECT_GT(solvable, 80);
}

TEST(MazePruning, RelaxedReachabilityKeepsTheAnswerAndTheLeastCost) {
    EXPECT_GT(compareWithSingleSteps({.tollBound = false}, perishableThings()), 200);
}

TEST(MazePruning, EachFindingOfTheRelaxationOccursAndHoldsAlone) {
    using Finding = maze::RelaxedReachability::Finding;
    std::map<Finding, int> found;
    int sealed = 0;
    for (int seed = 0; seed < prunedMazes; ++seed) {
        const maze::MazeRules rules(randomMazeOf(prunedMazes + seed, perishableThings()));
        maze::RelaxedReachability reachability(rules);
        maze::MazeRules::State state = rules.initial();
        const Finding finding = reachability.examine(state);
        ++found[finding];
        if (finding == Finding::Open) {
            reachability.sealDeadEnds(state);
            sealed += state.flags.bytes() != rules.initial().flags.bytes() ? 1 : 0;
            continue;
        }
        Budget unlimited;
        StepSpace<maze::MazeRules> steps(rules);
        ASSERT_EQ(findShortestPath(steps, {}, unlimited).outcome, Outcome::SecondWins)
            << "seed " << seed;
    }
    EXPECT_GT(found[Finding::CutOff], 30);
    EXPECT_GT(found[Finding::NoReturn], 30);
    EXPECT_GT(sealed, 30);
}

TEST(MazePruning, TheTollBoundKeepsTheAnswerAndTheLeastCost) {
    using enum Thing;
    EXPECT_GT(compareWithSingleSteps({.reachability = false},
                                     {Toll, Toll, Toll, Token, Token, Token, Item, OneWay}),
              200);
}

TEST(MazePruning, FreeGainsKeepTheAnswer) {
    using enum Thing;
    EXPECT_GT(compareWithSingleSteps({.reachability = false, .tollBound = false, .freeGains = true},
                                     {Item, Plate, Plate, Button, Token, Toll, Key, Lock, SingleUse,
                                      OneWay, Crossover}),
              50);
}

/// Two rows of doors and buttons, most of which work a door nearby, joined at both ends.
Board randomButtonRing(std::uint64_t seed) {
    constexpr int length = 7;
    Random random(seed);
    Board board = position(
        "maze",
        R"({"rows": [".........", "..#####..", "........."], "start": [0,1], "exit": [8,1]})");
    BoardEdit edit(board);
    const auto doorName = [](int x, int y) { return std::to_string(x) + "," + std::to_string(y); };
    for (const int y : {0, 2}) {
        for (int x = 1; x <= length; ++x) {
            Piece piece{maze::kindOf(Thing::Door), random.below(2), doorName(x, y)};
            if (x % 2 == 1) {
                piece = {maze::kindOf(Thing::Button)};
                const int nearby = std::clamp(x + 2 * random.below(2) - 1, 2, length - 1);
                piece.links = {{LinkKind(random.oneIn(4) ? 1 : 0), doorName(nearby, y)},
                               {LinkKind(random.below(2)),
                                doorName(2 * random.between(1, 3), random.oneIn(2) ? y : 2 - y)}};
                piece.links.resize(piece.links[0].target == piece.links[1].target ? 1 : 2);
            }
            edit.put(maze::descriptor().palette, ElementId::of({x, y}), piece);
        }
    }
    return board;
}

/// The outcome, and whether the search had any door to forget.
std::pair<Outcome, bool> compareDeadDoors(const Board& board) {
    const maze::MazeRules rules(board);
    Budget unlimited;
    StepSpace<maze::MazeRules> steps(rules);
    const Verdict plain = findShortestPath(steps, {.optimal = true}, unlimited);
    maze::RegionSpace regions(rules, {.reachability = false, .tollBound = false}, unlimited);
    const Verdict pruned = findShortestPath(regions, {.optimal = true}, unlimited);
    EXPECT_EQ(pruned.outcome, plain.outcome);
    EXPECT_EQ(pruned.cost, plain.cost);
    return {plain.outcome,
            std::ranges::any_of(maze::findDeadDoors(rules, unlimited), [](const Flags& dead) {
                return dead.bytes().find_first_not_of('\0') != std::string::npos;
            })};
}

TEST(MazePruning, DoorsDeadBehindButtonsKeepTheAnswerAndTheLeastCost) {
    std::map<Outcome, int> withDeadDoors;
    for (int seed = 0; seed < prunedMazes && !HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const auto [outcome, anyDead] = compareDeadDoors(randomButtonRing(seed));
        withDeadDoors[outcome] += anyDead ? 1 : 0;
    }
    EXPECT_GT(withDeadDoors[Outcome::FirstWins], 30);
    EXPECT_GT(withDeadDoors[Outcome::SecondWins], 30);
}

TEST(MazePruning, DoorsDeadBehindButtonsAgreeInsideReducedMazes) {
    for (int seed = 0; seed < 12; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Random random(seed);
        const Chain chain = reduce(boardOf(randomFormula(seed, {2, 2, 1, 2})), "maze", "buttons-3");
        const auto match = must(findGame("maze")->start(chain.result(), Depiction::On));
        for (int step = random.below(3000); step > 0 && match->outcome() == Outcome::Open; --step) {
            const Line legal = match->legalMoves();
            must(match->play(legal[random.below(countOf(legal))]));
        }
        EXPECT_TRUE(compareDeadDoors(match->board()).second);
    }
}

}  // namespace
}  // namespace gadgetry::test
