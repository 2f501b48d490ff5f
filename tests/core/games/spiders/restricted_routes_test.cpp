// The routes for restricted players: on planar webs, and as tower defence.

#include <algorithm>

#include <gmock/gmock.h>

#include "core/board/formula_board.hpp"
#include "core/game/commitment.hpp"
#include "core/games/spiders/reduction/planar_form.hpp"
#include "core/games/spiders/reduction/short_values.hpp"
#include "core/games/spiders/spiders.hpp"
#include "core/graph/planar/planarity.hpp"
#include "core/logic/random_formula.hpp"
#include "core/trace/chain_play.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive.hpp"

namespace gadgetry::test {

namespace {

constexpr int sourceVariables = 4;

Formula twoBlockCnf(int seed, Quantifier outer) {
    Formula formula = randomFormula(seed, {sourceVariables, 3 + seed % 2, 2, 3});
    for (int index = 0; index < sourceVariables; ++index) {
        formula.prefix[index].quantifier = index < 2 ? outer : dual(outer);
    }
    return formula;
}

/// The values of the attacker's variables, against those that `mask` gives to the source's.
Assignment playedAgainst(const Formula& dnf, const spiders::ShortValues& plan, int mask) {
    const auto chosen = [&](int place) {
        const int number = dnf.prefix[place].variable.value;
        return (mask >> (number - 1) % sourceVariables) % 2 == 1;
    };
    Assignment values(dnf.variableCount());
    for (int place = 0; place < countOf(dnf.prefix); ++place) {
        const auto [quantifier, variable] = dnf.prefix[place];
        values.set(Literal::of(variable, quantifier == Quantifier::Exists
                                             ? chosen(place)
                                             : plan.valueAt(place, chosen)));
    }
    return values;
}

bool hasTrueTerm(const Formula& dnf, const Assignment& values) {
    return std::ranges::any_of(termsOf(dnf).value_or(Terms()), [&](const Term& term) {
        return std::ranges::all_of(term,
                                   [&](Literal literal) { return values.value(literal) == true; });
    });
}

/// Webs with crossovers are far too large to search, but the values are all that is new in them.
TEST(RestrictedRoutes, TheAttackersValuesMakeEveryTermOfAPlanarFormulaFalse) {
    int crossed = 0;
    int ringed = 0;
    for (int seed = 0; seed < 60; ++seed) {
        Formula source = twoBlockCnf(seed, Quantifier::Forall);
        // Without a choice of hers, the first block holds all his variables.
        if (seed % 4 == 0) {
            source.prefix[2].quantifier = source.prefix[3].quantifier = Quantifier::Forall;
        }
        Budget unlimited;
        const spiders::PlanarForm form = spiders::planarFormOf(toClaimedDnf(source), unlimited);
        if (naiveTruth(source) || form.crossings.crossings > 2) {
            continue;
        }
        crossed += form.crossings.crossings > 0 ? 1 : 0;
        ringed += form.rings.empty() ? 0 : 1;
        const Formula padded = withPaddedPrefix(form.result);
        const spiders::ShortValues plan(padded, spiders::attacker, unlimited);
        ASSERT_TRUE(plan.wins()) << "seed " << seed;
        for (int mask = 0; mask < 16; mask += 4) {
            ASSERT_FALSE(hasTrueTerm(padded, playedAgainst(padded, plan, mask))) << "seed " << seed;
        }
    }
    EXPECT_GT(crossed, 2);
    EXPECT_GT(ringed, 2);
}

TEST(RestrictedRoutes, TheDefendersValuesForAPlanarFormulaWinItsSource) {
    int won = 0;
    for (int seed = 0; seed < 100; ++seed) {
        const Formula cnf = twoBlockCnf(seed, Quantifier::Exists);
        const Formula source = withTerms(cnf, *cnf.cnf());
        Budget unlimited;
        const spiders::ShortValues plan(
            withPaddedPrefix(spiders::planarFormOf(source, unlimited).result), spiders::defender,
            unlimited);
        ASSERT_EQ(plan.wins(), naiveTruth(source)) << "seed " << seed;
        won += plan.wins() ? 1 : 0;
        for (int mask = 0; plan.wins() && mask < 4; ++mask) {
            Assignment values(sourceVariables);
            for (const Literal literal : {plan.firstBlock()[0], plan.firstBlock()[1],
                                          Literal::of(source.prefix[2].variable, mask % 2 == 1),
                                          Literal::of(source.prefix[3].variable, mask > 1)}) {
                values.set(literal);
            }
            ASSERT_TRUE(hasTrueTerm(source, values)) << "seed " << seed;
        }
    }
    EXPECT_GT(won, 10);
}

TEST(RestrictedRoutes, TheShortStrategyStandsEveryReplyJustIfItsSideWins) {
    for (const auto& [route, text] : std::vector<std::pair<std::string, std::string>>{
             {"planar-restricted-defender", "exists x forall y: x & y"},
             {"planar-restricted-defender", "exists x forall y: x | y"},
             {"planar-restricted-attacker", "forall x: x"},
             {"planar-restricted-attacker", "forall x: x | !x"},
             {"tower-defence", "forall x: x"},
             {"tower-defence", "forall x exists y: x | y"}}) {
        const Chain chain = reduce(boardOf(parse(text)), "spiders", route);
        Budget budget({.nodes = 3'000'000});
        const Verdict reply = chain.links.back().stage.guide->shortStrategy(budget)->bestReply(
            chain.result(), {}, budget);
        EXPECT_EQ(reply.outcome, naiveTruth(parse(text)) ? Outcome::FirstWins : Outcome::SecondWins)
            << route << ": " << text;
    }
}

constexpr const char* needsARing =
    "exists x forall y forall z: (!x & !y & z) | (!x & y & z) | (x & !y) | (x & !z) | (x & y)";

TEST(RestrictedRoutes, OnlyThePlanarRoutesUntangleAFormula) {
    for (const std::string prefix : {"", "planar-"}) {
        Budget unlimited;
        const Board web =
            reduce(boardOf(parse(needsARing)), "spiders", prefix + "restricted-defender").result();
        EXPECT_EQ(testPlanarity(web, unlimited).planarity == Planarity::Planar, !prefix.empty());

        // This one needs a crossover, so its web is left unbuilt.
        const Chain chain =
            must(buildChain({findRoute("formula", "spiders", prefix + "restricted-attacker"),
                             boardOf(parse("forall x exists y: (x | y) & (x | !y) & (!x | y)"))},
                            unlimited, LargeBoards::Pause));
        const Formula& last = *chain.links.rbegin()[chain.awaiting ? 0 : 1].stage.board.formula();
        EXPECT_EQ(spiders::hasPlanarWeb(last.variableCount(), termsOf(last).value_or(Terms())),
                  !prefix.empty());
    }
}

/// One web has a ring, and the other a long term that was split.
TEST(RestrictedRoutes, TheShortStrategyBeatsTheConstructionsOwnPlayOnLargerWebs) {
    for (const auto& [route, text] : std::vector<std::pair<std::string, std::string>>{
             {"planar-restricted-defender", needsARing},
             {"planar-restricted-attacker", "forall x exists y: (x | y) & !y & y & x"}}) {
        const auto chain =
            std::make_shared<const Chain>(reduce(boardOf(parse(text)), "spiders", route));
        Budget unlimited;
        const auto strategy = chain->links.back().stage.guide->shortStrategy(unlimited);
        const auto match = must(spiders::game().start(chain->result(), Depiction::Off));
        ChainPlay play(chain);
        while (match->outcome() == Outcome::Open) {
            ASSERT_TRUE(play.goTo(match->line()));
            must(match->play(match->toMove() == strategy->side()
                                 ? strategy->move(chain->result(), match->line(), unlimited)
                                 : play.carriedMoves(unlimited).at(0)));
        }
        EXPECT_EQ(match->outcome(), winFor(strategy->side())) << route;
    }
}

TEST(RestrictedRoutes, TowerDefenceIsToldAndDrawnInTowers) {
    const Chain chain = reduce(showpieceOf(*findRoute("formula", "spiders", "tower-defence")),
                               "spiders", "tower-defence");
    const Stage& stage = chain.links.back().stage;
    Budget unlimited;
    std::string told = stage.guide->shortStrategy(unlimited)->disclosure().english() +
                       stage.key.english() + stage.notice.english();
    for (const Step& step : stage.trace.steps()) {
        told += step.title.english() + " " + step.caption.english() + " ";
    }
    for (const Origin& origin : stage.trace.origins()) {
        told += origin.role.english() + " ";
    }
    for (const char* word : {"spider", "fly", "flies", "thread", "web", "cut"}) {
        EXPECT_THAT(told, testing::Not(testing::HasSubstr(word)));
    }
    const Board saved =
        must(readDocument(builtInCatalog(), writeDocument(documentOf(chain)))).board;
    EXPECT_EQ(saved.setting(spiders::everySpiderMoves), 1);
    const Palette& palette = spiders::descriptor().palette;
    EXPECT_EQ(palette.lookIn(saved, {}, {spiders::fly}).art.name(), "spiders/keep");
}

}  // namespace

}  // namespace gadgetry::test
