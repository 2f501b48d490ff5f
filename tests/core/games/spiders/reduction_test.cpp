// Formula to web, beyond what every route must do.

#include "core/games/spiders/reduction/reduction.hpp"

#include <gmock/gmock.h>

#include "core/board/formula_board.hpp"
#include "core/catalog.hpp"
#include "core/games/spiders/reduction/planar_form.hpp"
#include "core/games/spiders/reduction/web_plan.hpp"
#include "core/games/spiders/rules/web.hpp"
#include "core/games/spiders/spiders.hpp"
#include "core/graph/planar/geometry.hpp"
#include "core/graph/planar/planarity.hpp"
#include "core/lab/campaign.hpp"
#include "core/logic/random_formula.hpp"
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
                  spiders::WebPlan(formula).threadCount(spiders::WebTiming::Clock));
        ++truths[naiveTruth(formula)];
    }
    EXPECT_GT(std::min(truths[true], truths[false]), 25);
}

TEST(WebReduction, AWebSaysWhetherItIsPlanarAndWhetherItIsDrawnSo) {
    std::map<bool, int> planars;
    for (int seed = 0; seed < 150; ++seed) {
        const Chain chain = reduce(
            boardOf(randomDnf(seed, {3 + seed % 4, 2 + seed % 5, 1 + seed % 3, 3})), "spiders");
        Budget unlimited;
        const bool planar = testPlanarity(chain.result(), unlimited).planarity == Planarity::Planar;
        const std::string notice = chain.links.back().stage.notice.english();
        EXPECT_EQ(isDrawnWithoutCrossings(chain.result()), notice.empty()) << "seed " << seed;
        EXPECT_EQ(notice.find("not planar") == std::string::npos, planar) << "seed " << seed;
        const Stage uncrossed =
            spiders::uncrossedWeb()->build(chain.links.rbegin()[1].stage.board, {}, unlimited);
        EXPECT_EQ(isDrawnWithoutCrossings(uncrossed.board), planar) << "seed " << seed;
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
        const spiders::PlanarForm form = spiders::planarFormOf(source, unlimited);
        const Terms terms = termsOf(form.result).value_or(Terms());
        ASSERT_TRUE(spiders::hasPlanarWeb(form.result.variableCount(), terms)) << "seed " << seed;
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

TEST(WebReduction, ThePlanarRoutesShowpieceIsPlanar) {
    Budget unlimited;
    const Board web =
        reduce(showpieceOf(*findRoute("formula", "spiders", "planar")), "spiders", "planar")
            .result();
    EXPECT_EQ(testPlanarity(web, unlimited).planarity, Planarity::Planar);
}

/// The edges among the nodes whose names pass the test, each as its length and the number of edges
/// among those nodes at its two ends, and whether it ends at a fly.
std::multiset<std::tuple<int, int, int, bool>> threadsAmong(
    const Board& web, const std::function<bool(const std::string&)>& isPart) {
    std::vector<Edge> edges;
    std::map<ElementId, int> degrees;
    for (const auto& [id, edge] : web.edges()) {
        if (isPart(web.nodes().at(edge.from).name) && isPart(web.nodes().at(edge.to).name)) {
            edges.push_back(edge);
            ++degrees[edge.from];
            ++degrees[edge.to];
        }
    }
    std::multiset<std::tuple<int, int, int, bool>> threads;
    for (const Edge& edge : edges) {
        threads.emplace(edge.length, degrees[edge.from], degrees[edge.to],
                        web.piece(edge.to, spiders::fly) != nullptr);
    }
    return threads;
}

/// The builder works these out from the numbers of terms and turns. Each file draws one of them,
/// for some numbers, beside what its check needs.
TEST(WebReduction, TheLabsTimingGadgetsAreWhatTheBuilderMakesForTheirNumbers) {
    const auto webOf = [](const char* text) {
        return reduce(boardOf(parse(text)), "spiders").result();
    };
    const auto named = [](const std::set<std::string>& names) {
        return [names](const std::string& name) { return names.contains(name); };
    };
    const auto expectSame = [&](const char* id, const std::set<std::string>& inFile,
                                const Board& web, const std::set<std::string>& inWeb) {
        const auto drawn = threadsAmong(findGadget(id)->board, named(inFile));
        EXPECT_FALSE(drawn.empty());
        EXPECT_EQ(drawn, threadsAmong(web, named(inWeb))) << id;
    };
    const Board two = webOf("exists x forall y exists z: (x & y & z) | (!x & !y & !z)");
    const Board three =
        webOf("exists x forall y exists z: (x & y & z) | (!x & !y & !z) | (x & !y & z)");
    expectSame("spiders/clock", {"hub", "F1", "F2", "F3"}, two,
               {"clock", "clock.F1", "clock.F2", "clock.F3", "clock.F4"});
    expectSame("spiders/k", {"y", "k", "x"}, three, {"y1", "k1.1", "x1"});
    expectSame("spiders/h", {"l1", "l2", "l3", "h", "F"}, two, {"xn1", "xn2", "xn3", "h1", "h1.F"});
    // The file's deadline is turn 3, and that of three variables and two terms is turn 12.
    using Threads = std::multiset<std::tuple<int, int, int, bool>>;
    EXPECT_EQ(threadsAmong(findGadget("spiders/f")->board, named({"S", "F"})),
              (Threads{{3, 1, 1, true}}));
    EXPECT_EQ(threadsAmong(two, named({"f12.S", "f12.F"})), (Threads{{12, 1, 1, true}}));
}

}  // namespace

}  // namespace gadgetry::test
