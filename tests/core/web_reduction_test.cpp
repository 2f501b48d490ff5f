// Formula to web, beyond what every route must do.

#include <gmock/gmock.h>

#include "core/board/formula_board.hpp"
#include "core/catalog.hpp"
#include "core/games/spiders/web.hpp"
#include "core/lab/campaign.hpp"
#include "core/logic/random_formula.hpp"
#include "core/planar/geometry.hpp"
#include "core/planar/planarity.hpp"
#include "core/reductions/spiders/planar_form.hpp"
#include "core/reductions/spiders/web_plan.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive.hpp"

namespace gadgetry::test {

namespace {

Formula randomDnf(int seed, FormulaShape shape) {
    const Formula cnf = randomFormula(seed, shape);
    return withTerms(cnf, *cnf.cnf());
}

/// With a node at every bend, and in the middle of every stretch between bends so that parallel
/// edges count.
bool isDrawnWithoutCrossings(const Board& board) {
    SimpleGraph graph;
    Drawing drawing;
    std::map<ElementId, int> numbers;
    const auto add = [&](Point point) {
        drawing.push_back({std::round(point.x * 16), std::round(point.y * 16)});
        return graph.nodes++;
    };
    for (const auto& [id, node] : board.nodes()) {
        numbers[id] = add(node.position.value_or(Point()));
    }
    for (const auto& [id, edge] : board.edges()) {
        int last = numbers[edge.from];
        for (const Point bend : edge.via) {
            const int next = add(bend);
            graph.edges.emplace_back(std::exchange(last, next), next);
        }
        graph.edges.emplace_back(last, numbers[edge.to]);
    }
    return isCrossingFree(graph, drawing);
}

TEST(WebReduction, ExampleFiveHasThePapersSizeAndWinner) {
    const Board web = reduce(showpieceOf(*findRoute("formula", "spiders", "")), "spiders").result();
    EXPECT_EQ(spiders::threadsOf(web), 159);
    EXPECT_EQ(solve("spiders", web).outcome, Outcome::FirstWins);
}

TEST(WebReduction, TheWinnerOfTheBareWebIsTheFormulasTruth) {
    std::map<bool, int> truths;
    for (int seed = 0; seed < 150; ++seed) {
        const Formula formula = randomDnf(seed, {1 + seed % 4, 1 + seed % 3, 1, 3});
        const Board web = reduce(boardOf(formula), "spiders").result();
        ASSERT_EQ(solve("spiders", web, {.certificate = false}).outcome == Outcome::FirstWins,
                  naiveTruth(formula))
            << "seed " << seed;
        EXPECT_EQ(spiders::threadsOf(web),
                  reductions::WebPlan(formula).threadCount(reductions::WebTiming::Clock));
        ++truths[naiveTruth(formula)];
    }
    EXPECT_GT(std::min(truths[true], truths[false]), 25);
}

TEST(WebReduction, AWebIsDrawnWithoutCrossingsJustIfItIsPlanar) {
    std::map<bool, int> planars;
    for (int seed = 0; seed < 150; ++seed) {
        const Chain chain = reduce(
            boardOf(randomDnf(seed, {3 + seed % 4, 2 + seed % 5, 1 + seed % 3, 3})), "spiders");
        Budget unlimited;
        const bool planar = testPlanarity(chain.result(), unlimited).planarity == Planarity::Planar;
        EXPECT_EQ(isDrawnWithoutCrossings(chain.result()), planar) << "seed " << seed;
        EXPECT_EQ(chain.links.back().stage.notice.empty(), planar) << "seed " << seed;
        ++planars[planar];
    }
    EXPECT_GT(std::min(planars[true], planars[false]), 15);
}

TEST(WebReduction, PlanarisingKeepsTheMatrixUnderEveryAssignment) {
    int crossed = 0;
    int ringed = 0;
    for (int seed = 0; seed < 40; ++seed) {
        const Formula source = randomDnf(seed, {4, 3 + seed % 3, 2, 4});
        Budget unlimited;
        const reductions::PlanarForm form = reductions::planarFormOf(source, unlimited);
        const Terms terms = termsOf(form.result).value_or(Terms());
        ASSERT_TRUE(reductions::hasPlanarWeb(form.result.variableCount(), terms))
            << "seed " << seed;
        crossed += form.crossings.crossings > 0 ? 1 : 0;
        ringed += form.rings.empty() ? 0 : 1;
        for (int values = 0; values < 16; ++values) {
            // The matrix holds for all values of the new variables just if its negation cannot be
            // satisfied.
            const auto isFalseHere = [&](Formula formula) {
                Cnf negation = negatedRows(termsOf(formula).value_or(Terms()));
                for (int number = 1; number <= 4; ++number) {
                    negation.push_back(
                        {Literal::of(Variable(number), (values >> (number - 1)) % 2 == 1)});
                }
                formula.matrix = negation;
                for (Binding& binding : formula.prefix) {
                    binding.quantifier = Quantifier::Exists;
                }
                return solve("formula", boardOf(formula), {.certificate = false}).outcome;
            };
            ASSERT_EQ(isFalseHere(form.result), isFalseHere(source)) << "seed " << seed;
        }
        for (std::size_t index = source.prefix.size(); index < form.result.prefix.size(); ++index) {
            ASSERT_EQ(form.result.prefix[index].quantifier, Quantifier::Forall);
        }
    }
    EXPECT_GT(crossed, 3);
    EXPECT_GT(ringed, 3);
}

TEST(WebReduction, ACampaignFindsTheFlawOfThePlainPaths) {
    const Campaign campaign{findRoute("formula", "spiders", "plain-f"), {}, 4};
    Budget unlimited;
    for (int seed = 0; seed < 20; ++seed) {
        const Trial trial = must(runTrial(campaign, instanceFor(campaign, seed), unlimited));
        if (trial.finding() == Finding::Disagrees) {
            EXPECT_EQ(trial.sourceOutcome, Outcome::SecondWins);
            EXPECT_EQ(trial.targetOutcome, Outcome::FirstWins);
            return;
        }
    }
    FAIL() << "a campaign of the default length found nothing";
}

TEST(WebReduction, TheShortStrategyStandsEveryReplyJustIfItsSideWinsTheFormula) {
    for (const auto& [route, text] : std::vector<std::pair<std::string, std::string>>{
             {"restricted-defender", "exists x: x"},
             {"restricted-defender", "exists x forall y: x & y"},
             {"restricted-defender", "exists x forall y: x | y"},
             {"restricted-attacker", "forall x: x"},
             {"restricted-attacker", "forall x: x | !x"}}) {
        const Chain chain = reduce(boardOf(parse(text)), "spiders", route);
        Budget budget({.nodes = 3'000'000});
        const Verdict reply = chain.links.back().stage.guide->shortStrategy(budget)->bestReply(
            chain.result(), {}, budget);
        EXPECT_EQ(reply.outcome, naiveTruth(parse(text)) ? Outcome::FirstWins : Outcome::SecondWins)
            << text;
    }
}

}  // namespace

}  // namespace gadgetry::test
