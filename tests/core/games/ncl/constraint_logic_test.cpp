#include <gmock/gmock.h>

#include "core/board/formula_board.hpp"
#include "core/catalog.hpp"
#include "core/games/ncl/reduction/random_instance.hpp"
#include "core/games/ncl/solver/region_search.hpp"
#include "core/games/ncl/solver/symbolic_search.hpp"
#include "core/games/snowman/reduction/reduction.hpp"
#include "core/graph/planar/geometry.hpp"
#include "core/graph/planar/planarity.hpp"
#include "core/logic/random_formula.hpp"
#include "core/trace/chain_play.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive.hpp"

namespace gadgetry::test {

namespace {

using testing::HasSubstr;

std::shared_ptr<const Chain> levelOf(const Board& instance, const Variation& variation = {}) {
    Budget unlimited;
    return std::make_shared<const Chain>(
        must(buildChain({findRoute("ncl", "snowman", ""), instance, variation}, unlimited)));
}

bool carriedSolutionReplays(const std::shared_ptr<const Chain>& chain) {
    Budget unlimited;
    const Verdict verdict = must(ChainPlay(chain).carryOver(unlimited));
    return must(chain->links.back().game->check(chain->result(), verdict.certificate, unlimited))
               .status == CheckStatus::Accepted;
}

/// Every legal start with every legal target.
std::vector<Board> everyInstanceOn(const Board& graph) {
    const ncl::Network network(graph);
    std::vector<Flags> legal;
    for (int bits = 0; bits < 1 << network.arcCount(); ++bits) {
        if (const Flags flipped(std::string(1, static_cast<char>(bits)));
            network.starved(flipped).empty()) {
            legal.push_back(flipped);
        }
    }
    std::vector<Board> instances;
    for (const Flags& start : legal) {
        for (const Flags& target : legal) {
            Board& board = instances.emplace_back(graph);
            for (auto [id, edge] : graph.edges()) {
                if (start[id.index]) {
                    edge.reverse();
                }
                board.setEdge(id, edge);
                board.setStack(id, {{start[id.index] == target[id.index] ? ncl::keepPiece
                                                                         : ncl::reversePiece}});
            }
        }
    }
    return instances;
}

Board graphOf(int nodes, const std::vector<std::array<int, 3>>& edges) {
    Board board(BoardKind::Graph);
    BoardEdit edit(board);
    for (int node = 0; node < nodes; ++node) {
        edit.addNode({"n" + std::to_string(node)});
    }
    for (const auto& [from, to, weight] : edges) {
        edit.setStack(edit.addEdge({.from = ElementId::node(from),
                                    .to = ElementId::node(to),
                                    .directed = true,
                                    .weight = weight}),
                      {{ncl::keepPiece}});
    }
    return board;
}

TEST(ConstraintLogic, DecisionDiagramsAgreeWithAPlainSearch) {
    std::set<Outcome> outcomes;
    for (int seed = 0; seed < 80; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const Board board =
            seed % 2 == 0 ? findGame("ncl")->sample(seed) : ncl::randomInstance(seed, 8);
        const NaiveAnswer expected = naiveSolve(*findGame("ncl"), board);
        outcomes.insert(expected.outcome);
        for (const bool optimal : {false, true}) {
            Budget unlimited;
            const Verdict verdict =
                ncl::searchSymbolically(ncl::Network(board), {optimal}, unlimited);
            ASSERT_EQ(verdict.outcome, expected.outcome);
            if (optimal && verdict.cost) {
                EXPECT_EQ(verdict.cost, expected.shortest);
            }
            const auto match = must(findGame("ncl")->start(board, Depiction::Off));
            must(match->goTo(verdict.line));
            EXPECT_EQ(match->outcome() == Outcome::FirstWins,
                      expected.outcome == Outcome::FirstWins);
        }
    }
    EXPECT_EQ(outcomes.size(), 2);
}

TEST(ConstraintLogic, SolvabilityEqualsTruthOnTheSmallestFormulas) {
    for (const char* text : {"exists x: x", "exists x: !x", "exists x: x & !x", "forall x: x | !x",
                             "forall x: x", "forall x: !x", "exists x y: x | y"}) {
        const Board board = reduce(boardOf(parse(text)), "ncl").result();
        EXPECT_EQ(solve("ncl", board).outcome == Outcome::FirstWins, naiveTruth(parse(text)))
            << text;
    }
}

TEST(ConstraintLogic, AFormulasGraphIsOneThatSnowmanTakesAndATrueOnesSolutionReplays) {
    int replayed = 0;
    for (int seed = 0; seed < 24; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const Formula formula = randomFormula(seed, {1 + seed % 3, 1 + seed % 4, 1, 3});
        const auto chain = std::make_shared<const Chain>(reduce(boardOf(formula), "ncl"));
        Budget unlimited;
        EXPECT_FALSE(findObjection({findRoute("ncl", "snowman", ""), chain->result()}, unlimited));
        if (naiveTruth(formula)) {
            EXPECT_TRUE(carriedSolutionReplays(chain));
            ++replayed;
        }
    }
    EXPECT_GT(replayed, 5);
}

TEST(ConstraintLogic, AFormulasGraphIsDrawnWithoutCrossings) {
    for (int seed = 0; seed < 8; ++seed) {
        const Board board = reduce(boardOf(randomFormula(seed, {3, 3, 1, 3})), "ncl").result();
        Drawing points;
        for (const auto& [id, node] : board.nodes()) {
            points.push_back(node.position.value_or(Point()));
        }
        std::set<std::pair<int, int>> lines;
        for (const auto& [id, edge] : board.edges()) {
            int last = edge.from.index;
            for (const Point bend : edge.via) {
                lines.emplace(std::exchange(last, countOf(points)), countOf(points));
                points.push_back(bend);
            }
            lines.insert(std::minmax(last, edge.to.index));
        }
        EXPECT_TRUE(isCrossingFree({countOf(points), {lines.begin(), lines.end()}}, points))
            << "seed " << seed;
    }
}

TEST(SnowmanReduction, BareLevelsOfTwoVerticesAndOfK4HaveTheirInstancesAnswers) {
    const Board orPair = graphOf(2, {{0, 1, 2}, {0, 1, 2}, {0, 1, 2}});
    const Board andPair = graphOf(2, {{0, 1, 1}, {0, 1, 1}, {0, 1, 2}});
    std::map<Outcome, int> seen;
    for (const Board& graph : {orPair, andPair, snowman::failedAndInstance()}) {
        for (const Board& instance : everyInstanceOn(graph)) {
            const Outcome expected = naiveSolve(*findGame("ncl"), instance).outcome;
            ASSERT_EQ(solve("snowman", levelOf(instance)->result()).outcome, expected)
                << writeDocument({findGame("ncl"), instance});
            ++seen[expected];
        }
    }
    EXPECT_EQ(seen[Outcome::FirstWins] + seen[Outcome::SecondWins], 36 + 4 + 36);
    EXPECT_EQ(seen[Outcome::SecondWins], 2 + 24);
}

TEST(SnowmanReduction, LongerEdgesAndLargerBallsKeepTheAnswer) {
    for (const Board& instance : everyInstanceOn(graphOf(2, {{0, 1, 1}, {0, 1, 1}, {0, 1, 2}}))) {
        for (const Variation& variation : {Variation{{{"k", 3}}}, Variation{{{"segments", 2}}}}) {
            EXPECT_EQ(solve("snowman", levelOf(instance, variation)->result()).outcome,
                      solve("ncl", instance).outcome);
        }
    }
}

TEST(SnowmanReduction, TranslatedSolutionsReplayOnUpToFortyVertices) {
    std::map<int, int> replayed;
    for (int seed = 0; seed < 45; ++seed) {
        const int sizes = 2 + seed % 3;
        const Board instance = ncl::randomInstance(seed, seed < 21 ? 2 + seed : 40);
        const auto chain =
            levelOf(instance, {{{"k", sizes}, {"segments", seed < 21 ? 1 + seed / 3 % 3 : 1}}});
        if (solve("ncl", instance).outcome == Outcome::FirstWins) {
            EXPECT_TRUE(carriedSolutionReplays(chain)) << "seed " << seed;
            replayed[sizes] += countOf(instance.nodes()) == 40 ? 1 : 0;
        }
    }
    EXPECT_THAT(replayed, testing::Each(testing::Pair(testing::_, testing::Gt(0))));
}

TEST(SnowmanReduction, BridgesAndSeveralComponentsAreLaidOut) {
    Board instance = graphOf(8, {{0, 1, 2},
                                 {2, 0, 2},
                                 {1, 2, 2},
                                 {2, 1, 2},
                                 {0, 3, 2},
                                 {3, 4, 2},
                                 {5, 3, 2},
                                 {4, 5, 2},
                                 {5, 4, 2},
                                 {6, 7, 2},
                                 {7, 6, 2},
                                 {6, 7, 2}});
    for (const int edge : {4, 11}) {
        instance.setStack(ElementId::edge(edge), {{ncl::reversePiece}});
    }
    EXPECT_TRUE(carriedSolutionReplays(levelOf(instance)));
}

TEST(SnowmanReduction, ATrueFormulasSolutionReplaysInSnowman) {
    for (const char* text : {"exists x: !x", "forall x: x | !x"}) {
        EXPECT_TRUE(carriedSolutionReplays(
            std::make_shared<const Chain>(reduce(boardOf(parse(text)), "snowman"))))
            << text;
    }
}

TEST(SnowmanReduction, WhatItCannotTakeIsRefusedWithTheOffender) {
    const auto objectionTo = [](const Board& instance) {
        Budget unlimited;
        const Derivation derivation{findRoute("ncl", "snowman", ""), instance};
        EXPECT_FALSE(buildChain(derivation, unlimited));
        return findObjection(derivation, unlimited).value_or(Diagnostic());
    };
    const Diagnostic crossing = objectionTo(graphOf(6, {{0, 3, 2},
                                                        {4, 0, 2},
                                                        {0, 5, 2},
                                                        {3, 1, 2},
                                                        {1, 4, 2},
                                                        {1, 5, 2},
                                                        {2, 3, 2},
                                                        {2, 4, 2},
                                                        {5, 2, 2}}));
    EXPECT_THAT(crossing.text.english(), HasSubstr("not planar"));
    EXPECT_EQ(crossing.elements.size(), 6 + 9);
    EXPECT_EQ(objectionTo(graphOf(2, {{0, 1, 2}, {1, 0, 2}, {0, 1, 1}})).elements.size(), 2);
    EXPECT_EQ(objectionTo(graphOf(2, {{0, 1, 2}, {0, 1, 2}, {0, 1, 2}})).elements,
              std::vector{ElementId::node(0)});
    Board aimed = graphOf(2, {{0, 1, 2}, {1, 0, 2}, {1, 0, 2}});
    aimed.setStack(ElementId::edge(0), {{ncl::reversePiece}});
    EXPECT_EQ(objectionTo(aimed).elements, std::vector{ElementId::node(1)});
    aimed.setStack(ElementId::edge(2), {});
    EXPECT_EQ(objectionTo(aimed).elements, std::vector{ElementId::edge(2)});
}

TEST(ConstraintLogic, TheSearchByRegionsAgreesWithAPlainOneAndItsAnswersCheck) {
    const Game& game = *findGame("ncl");
    std::map<Outcome, int> seen;
    for (int seed = 0; seed < 200; ++seed) {
        const Board board = seed % 2 == 0 ? game.sample(seed) : ncl::randomInstance(seed, 8);
        Budget unlimited;
        const Verdict verdict = ncl::searchByRegions(ncl::Network(board), {}, unlimited);
        ASSERT_EQ(verdict.outcome, naiveSolve(game, board).outcome) << "seed " << seed;
        ASSERT_EQ(must(game.check(board, verdict.certificate, unlimited)).status,
                  CheckStatus::Accepted)
            << "seed " << seed;
        ++seen[verdict.outcome];
    }
    EXPECT_GT(seen[Outcome::FirstWins], 30);
    EXPECT_GT(seen[Outcome::SecondWins], 30);
}

}  // namespace

}  // namespace gadgetry::test
