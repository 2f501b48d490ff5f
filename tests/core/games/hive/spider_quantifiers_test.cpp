#include <set>

#include <gmock/gmock.h>

#include "core/board/formula_board.hpp"
#include "core/catalog.hpp"
#include "core/games/hive/hive.hpp"
#include "core/games/hive/lab/ways.hpp"
#include "core/lab/gadget_check.hpp"
#include "core/logic/random_formula.hpp"
#include "core/trace/chain_play.hpp"
#include "tests/support/fixtures.hpp"

namespace gadgetry::test {
namespace {

constexpr const char* spiderRoute = "spider-quantifiers";

Chain withSpiders(const std::string& formula) {
    return reduce(boardOf(parse(formula)), "hive", spiderRoute);
}

/// From the saved text of the position alone, with a strategy that the checker accepts.
bool blackWinsBare(const Board& board) {
    const Game& game = *findGame("hive");
    const Board bare = must(readDocument(builtInCatalog(), writeDocument({&game, board}))).board;
    Budget ample({.nodes = 5'000'000});
    const Verdict verdict = must(game.solve(bare, {}, ample));
    EXPECT_EQ(must(game.check(bare, verdict.certificate, ample)).status, CheckStatus::Accepted);
    EXPECT_EQ(claimOf(verdict.certificate), verdict.outcome);
    EXPECT_THAT(verdict.outcome, testing::AnyOf(Outcome::FirstWins, Outcome::SecondWins));
    return verdict.outcome == Outcome::FirstWins;
}

/// The moves that do not lose at once. None if one of them wins.
Line undecidedMoves(Match& match) {
    const Outcome victory = winFor(match.toMove());
    Line open;
    for (const std::string& move : match.legalMoves()) {
        must(match.play(move));
        const Outcome outcome = match.outcome();
        match.undo();
        if (outcome == victory) {
            return {};
        }
        if (outcome != winFor(opponent(match.toMove()))) {
            open.push_back(move);
        }
    }
    return open;
}

TEST(SpiderQuantifiers, BlackWinsExactlyTheTrueOfTheSmallestFormulas) {
    for (const char* formula : {"true", "exists x: x", "exists x: !x", "forall x: x | !x",
                                "forall x exists y: (x | !y) & (!x | y)"}) {
        EXPECT_TRUE(blackWinsBare(withSpiders(formula).result())) << formula;
    }
    for (const char* formula : {"false", "exists x: x & !x", "forall x: x", "forall x: !x",
                                "exists y forall x: (x | !y) & (!x | y)"}) {
        EXPECT_FALSE(blackWinsBare(withSpiders(formula).result())) << formula;
    }
}

TEST(SpiderQuantifiers, EveryMoveIsIntendedOrEndsTheGame) {
    const Chain chain = withSpiders("exists x forall y exists z: (x | !y) & (!x | z)");
    const Guide& guide = *chain.links.back().stage.guide;
    const auto match = must(findGame("hive")->start(chain.result(), Depiction::Off));
    std::set<Line> finished;
    for (std::vector<Line> pending = {{}}; !pending.empty();) {
        must(match->goTo(pending.back()));
        pending.pop_back();
        const std::optional<Line> source = guide.read(*match);
        ASSERT_TRUE(source);
        const Line open = undecidedMoves(*match);
        if (open.empty()) {
            EXPECT_TRUE(finished.insert(source.value_or(Line())).second);
        }
        for (const std::string& move : open) {
            pending.emplace_back(match->line()).push_back(move);
        }
    }
    // Three variables, a clause and a literal, with two ways each.
    EXPECT_EQ(finished.size(), 32);
}

TEST(SpiderQuantifiers, EachFormHasItsFourCases) {
    const auto chain = std::make_shared<const Chain>(
        withSpiders("exists x forall y exists z: x | !x | y | !y | z | !z"));
    const LinkId last(countOf(chain->links) - 1);
    Budget unlimited;
    for (const int variable : {1, 2, 3}) {
        for (const auto& [made, claimed] : {std::pair(1, 1), {1, -1}, {-1, 1}, {-1, -1}}) {
            Line source = {"1", "2", "3", "c1", std::to_string(claimed * variable)};
            source[variable - 1] = std::to_string(made * variable);
            ChainPlay play(chain);
            Line target;
            for (const std::string& move : source) {
                const Line moves = must(play.translate(play.anchor(), move, unlimited));
                target.insert(target.end(), moves.begin(), moves.end());
                ASSERT_TRUE(play.goTo(target));
            }
            Budget ample({.nodes = 1'000'000});
            const Verdict verdict = must(
                findGame("hive")->solve(play.match(last).board(), {.certificate = false}, ample));
            EXPECT_EQ(verdict.outcome, winFor(made == claimed ? hive::black : hive::white));
        }
    }
}

TEST(SpiderQuantifiers, OnlyAMarkedSpiderMayBeginUnprompted) {
    Gadget first = *findGadget("hive/quantifier-first");
    first.design.marks.erase(hive::freeSpiderMark);
    Budget unlimited;
    const GadgetReport report = must(checkGadget(*findGame("hive")->workbench(), first, unlimited));
    EXPECT_EQ(report.status, CheckStatus::Rejected);
}

TEST(SpiderQuantifiers, RefusesAFormulaPastTheLimit) {
    const Board large = boardOf(randomFormula(1, {60, 120, 3, 3}));
    Budget unlimited;
    const Result<Chain> chain =
        buildChain({findRoute("formula", "hive", spiderRoute), large}, unlimited);
    ASSERT_FALSE(chain);
    EXPECT_THAT(chain.error().describe().english(), testing::HasSubstr("more than 400"));
}

}  // namespace
}  // namespace gadgetry::test
