#include <gmock/gmock.h>

#include "core/base/text.hpp"
#include "core/board/edit/graph_edits.hpp"
#include "core/board/formula_board.hpp"
#include "core/catalog.hpp"
#include "core/game/analysis.hpp"
#include "core/games/maze/maze.hpp"
#include "core/graph/random_graph.hpp"
#include "core/logic/random_formula.hpp"
#include "core/trace/chain_play.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/test_games.hpp"

namespace gadgetry::test {
namespace {

const Game& geographyGame() {
    return *findGame("geography");
}

TEST(Geography, KnownPositionsHaveTheirWinnersAndWinningMoves) {
    const auto rows = readTable(testData("geography/expected.tsv"));
    ASSERT_EQ(rows.size(), 6);
    for (const auto& row : rows) {
        const Board board = load(testData("geography/" + row.at("file"))).board;
        EXPECT_EQ(geographyGame().descriptor().resultId(solve("geography", board).outcome),
                  row.at("winner"));
        Budget unlimited;
        Line winning;
        markMoves(geographyGame(), board, unlimited, [&](const std::string& move, Outcome outcome) {
            if (outcome == Outcome::FirstWins) {
                winning.push_back(move);
            }
        });
        std::ranges::sort(winning);
        EXPECT_EQ(joined(winning, " "), row.at("winning_moves")) << row.at("file");
    }
}

TEST(AndOrSearch, ThreadsAgreeWithOneAndTheirStrategiesCheck) {
    int shared = 0;
    for (int seed = 0; seed < 24; ++seed) {
        const Board board = adoptBoard(geographyGame(), randomGraph(seed, 36, 126, true));
        Budget alone({.threads = 1});
        Budget together({.threads = 4});
        const Verdict verdict = must(geographyGame().solve(board, {}, together));
        ASSERT_EQ(verdict.outcome,
                  must(geographyGame().solve(board, {.certificate = false}, alone)).outcome)
            << "seed " << seed;
        ASSERT_EQ(must(geographyGame().check(board, verdict.certificate, together)).status,
                  CheckStatus::Accepted)
            << "seed " << seed;
        shared += alone.nodes() > 30'000 ? 1 : 0;
    }
    EXPECT_GE(shared, 3) << "small searches never start their threads";
}

TEST(AndOrSearch, ALongPlayNeedsNoDeepStack) {
    constexpr int nodes = 30'000;
    Board path(BoardKind::Graph);
    BoardEdit edit(path);
    for (int node = 0; node < nodes; ++node) {
        edit.addNode({std::to_string(node)});
        if (node > 0) {
            edit.addEdge({ElementId::node(node - 1), ElementId::node(node), true});
        }
    }
    EXPECT_EQ(
        solve("geography", adoptBoard(geographyGame(), path), {.certificate = false}).line.size(),
        nodes - 1);
}

class TamperedStrategy : public testing::Test {
protected:
    CheckReport check(Outcome claim, const Strategy& strategy) const {
        Budget unlimited;
        return must(geographyGame().check(board, StrategyProof{claim, {strategy}}, unlimited));
    }

    // First wins by a: whether Second answers b or c, First has the last move. By x First loses.
    Board board = position("geography", R"({"nodes": ["s","a","b","c","d","x","y"], "start": "s",
        "edges": [["s","a"],["a","b"],["a","c"],["b","d"],["c","d"],["s","x"],["x","y"]]})");
    Strategy sound{Side::First,
                   {{{"a", StrategyNode(1)}},
                    {{"b", StrategyNode(2)}, {"c", StrategyNode(2)}},
                    {{"d", StrategyNode(3)}},
                    {}}};
};

TEST_F(TamperedStrategy, TheSoundOneIsAccepted) {
    EXPECT_EQ(check(Outcome::FirstWins, sound).status, CheckStatus::Accepted);
}

TEST_F(TamperedStrategy, ALosingMoveIsBeaten) {
    sound.nodes[0][0].move = "x";
    const CheckReport report = check(Outcome::FirstWins, sound);
    EXPECT_EQ(report.status, CheckStatus::Rejected);
    EXPECT_EQ(report.refutation, (Line{"x", "y"}));
}

TEST_F(TamperedStrategy, AMissingReplyIsFound) {
    sound.nodes[1].erase(sound.nodes[1].begin());
    const CheckReport report = check(Outcome::FirstWins, sound);
    EXPECT_EQ(report.status, CheckStatus::Rejected);
    EXPECT_EQ(report.refutation, (Line{"a", "b"}));
}

TEST_F(TamperedStrategy, AnIllegalMoveOrAnotherClaimIsRejected) {
    EXPECT_EQ(check(Outcome::SecondWins, sound).status, CheckStatus::Rejected);
    EXPECT_EQ(check(Outcome::Draw, sound).status, CheckStatus::Rejected);
    sound.nodes[2][0].move = "y";
    EXPECT_THAT(check(Outcome::FirstWins, sound).reason.english(), testing::HasSubstr("illegal"));
}

TEST_F(TamperedStrategy, ACheckOutOfBudgetSaysSo) {
    Budget tiny({.nodes = 1});
    EXPECT_EQ(
        must(geographyGame().check(board, StrategyProof{Outcome::FirstWins, {sound}}, tiny)).status,
        CheckStatus::OutOfBudget);
}

TEST(RepeatingPositions, ADrawIsNotPassedOffAsAWin) {
    Budget unlimited;
    int draws = 0;
    for (int seed = 0; seed < 100; ++seed) {
        Verdict verdict = must(chase().solve(chase().sample(seed), {}, unlimited));
        if (verdict.outcome != Outcome::Draw) {
            continue;
        }
        ++draws;
        std::get<StrategyProof>(verdict.certificate).claim = Outcome::FirstWins;
        EXPECT_THAT(must(chase().check(chase().sample(seed), verdict.certificate, unlimited))
                        .reason.english(),
                    testing::HasSubstr("repeat for ever"));
    }
    EXPECT_GT(draws, 3);
}

TEST(GeographyReduction, TheResultHasDegreeThree) {
    for (int seed = 0; seed < 50; ++seed) {
        Budget unlimited;
        for (const Board& board :
             {reduce(boardOf(randomFormula(seed, {5, 9, 1, 5})), "geography").result(),
              must(buildChain(
                       {findRoute("geography", "geography", ""), geographyGame().sample(seed)},
                       unlimited))
                  .result()}) {
            std::map<ElementId, std::pair<int, int>> degrees;
            for (const auto& [id, edge] : board.edges()) {
                ++degrees[edge.to].first;
                ++degrees[edge.from].second;
            }
            for (const auto& [node, degree] : degrees) {
                EXPECT_TRUE(degree.first <= 2 && degree.second <= 2 &&
                            degree.first + degree.second <= 3)
                    << "seed " << seed;
            }
        }
    }
}

/// Joins the named node's edges in to its edges out, so that a path through it is a move shorter.
Board without(Board board, const std::string& name) {
    const auto node = std::ranges::find_if(
        board.nodes(), [&](const auto& entry) { return entry.second.name == name; });
    if (node == board.nodes().end()) {
        return board;
    }
    const ElementId id = node->first;
    BoardEdit edit(board);
    const auto edges = board.edges();
    for (const auto& [inId, in] : edges) {
        for (const auto& [outId, out] : edges) {
            if (in.to == id && out.from == id) {
                edit.addEdge({in.from, out.to, true});
            }
        }
    }
    deleteElements(edit, {id});
    return board;
}

TEST(GeographyReduction, EachGadgetWithANodeMissingIsCaught) {
    for (const char* missing : {"v1.end", "c1.1", "v1.true.in1", "c.out1"}) {
        int wrong = 0;
        for (int seed = 0; seed < 40; ++seed) {
            const Formula formula = randomFormula(seed, {3, 4, 1, 3});
            const Board broken = without(reduce(boardOf(formula), "geography").result(), missing);
            wrong +=
                (solve("geography", broken).outcome == Outcome::FirstWins) != naiveTruth(formula)
                    ? 1
                    : 0;
        }
        EXPECT_GT(wrong, 0) << missing;
    }
}

TEST(CarriedStrategy, PlaysABoardTooLargeToSearch) {
    std::string text = "true";
    std::string prefix;
    for (int pair = 0; pair < 30; ++pair) {
        const std::string number = std::to_string(pair);
        prefix.append("forall a").append(number).append(" exists b").append(number).append(" ");
        text.append(" & (a").append(number).append(" <-> b").append(number).append(")");
    }
    const auto chain =
        std::make_shared<const Chain>(reduce(boardOf(parse(prefix + ": " + text)), "geography"));
    Budget small({.nodes = 200'000});
    ASSERT_EQ(must(geographyGame().solve(chain->result(), {}, small)).outcome, Outcome::Open);
    Budget unlimited;
    const Verdict verdict = must(ChainPlay(chain).carryOver(unlimited));
    const auto match = must(geographyGame().start(chain->result(), Depiction::Off));
    must(match->goTo(verdict.line));
    EXPECT_EQ(match->outcome(), Outcome::FirstWins);
}

TEST(CarriedStrategy, APlayThatFailsOnTheBoardIsAnErrorAndNoVerdict) {
    Chain chain = reduce(boardOf(parse("exists x: x")), "maze");
    Budget unlimited;
    const auto match = must(findGame("maze")->start(chain.result(), Depiction::On));
    Line solution = must(ChainPlay(std::make_shared<const Chain>(chain)).carryOver(unlimited)).line;
    solution.pop_back();
    must(match->goTo(solution));
    const ElementId lastStep =
        match->board().find(maze::kindOf(maze::Thing::Start)).value_or(ElementId());
    chain.links.back().stage.board.setStack(lastStep, {});
    chain.links.back().stage.board.setGround(lastStep.cell(), 1, maze::wall);
    const Result<Verdict> carried =
        ChainPlay(std::make_shared<const Chain>(chain)).carryOver(unlimited);
    ASSERT_FALSE(carried);
    EXPECT_NE(carried.error().cause.english().find("Nothing carries over"), std::string::npos);
}

TEST(CarriedStrategy, NoticesWhenPlayLeavesTheConstruction) {
    // In the source, b cannot move back to a. In the target it can enter the chain that leads
    // there.
    const Board source = position(
        "geography",
        R"({"nodes": ["a","b","c","d","e"], "start": "a", "edges": [["a","b"],["b","e"],["c","a"],["d","a"],["b","a"]]})");
    Budget unlimited;
    ChainPlay play(std::make_shared<const Chain>(
        must(buildChain({findRoute("geography", "geography", ""), source}, unlimited))));
    EXPECT_TRUE(play.goTo({"b", "e"}));
    EXPECT_FALSE(play.goTo({"b", "a.in2"}));
    EXPECT_TRUE(play.carriedMoves(unlimited).empty());
}

}  // namespace
}  // namespace gadgetry::test
