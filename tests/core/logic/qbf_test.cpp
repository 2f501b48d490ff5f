// The searches for a formula's winner, its preprocessing, and the check of both.

#include <set>

#include <gmock/gmock.h>

#include "core/check/qbf_check.hpp"
#include "core/check/rewrite_check.hpp"
#include "core/logic/normal_forms.hpp"
#include "core/logic/qbf/preprocessor.hpp"
#include "core/logic/qbf/search.hpp"
#include "core/logic/qbf_solver.hpp"
#include "core/logic/random_formula.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/naive.hpp"

namespace gadgetry::test {
namespace {

QbfStrategy runToTheEnd(const std::unique_ptr<qbf::Search>& search) {
    std::optional<QbfStrategy> strategy;
    while (!strategy) {
        strategy = search->advance();
    }
    return *strategy;
}

/// Wide clauses, and many of them, since preprocessing alone decides most others.
Formula stubbornFormula(int seed) {
    return seed % 4 == 0 ? randomFormula(seed, {3 + seed % 8, 2 + seed % 13, 1, 4})
                         : randomFormula(seed, {11, 25 + seed % 40, 5, 7});
}

Quantifier naiveWinner(const Formula& formula) {
    return naiveTruth(formula) ? Quantifier::Exists : Quantifier::Forall;
}

TEST(QbfSearches, AgreeWithTheDefinitionAndTheirRulesCheck) {
    Budget unlimited;
    int trueOnes = 0;
    for (int seed = 0; seed < 300; ++seed) {
        const Formula formula = stubbornFormula(seed);
        const Quantifier winner = naiveWinner(formula);
        for (const auto make : {qbf::clausalAbstraction, qbf::clauseAndCubeLearning}) {
            const QbfStrategy strategy = runToTheEnd(make(formula, unlimited));
            ASSERT_EQ(strategy.player, winner) << "seed " << seed;
            ASSERT_EQ(checkQbfStrategy(formula, strategy, unlimited).status, CheckStatus::Accepted)
                << "seed " << seed;
        }
        trueOnes += winner == Quantifier::Exists ? 1 : 0;
    }
    EXPECT_THAT(trueOnes, testing::AllOf(testing::Gt(60), testing::Lt(240)));
}

TEST(QbfPreprocessor, KeepsTheTruthAndAWinningFirstMoveAndItsRewritesCheck) {
    Budget unlimited;
    std::set<qbf::Rewrite::Kind> kinds;
    for (int seed = 0; seed < 500; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const Formula formula = stubbornFormula(seed);
        qbf::Preprocessor preprocessor(formula, unlimited);
        preprocessor.simplify();
        preprocessor.expand();
        const Formula rewritten = preprocessor.formula();
        const QbfStrategy strategy = runToTheEnd(qbf::clauseAndCubeLearning(rewritten, unlimited));
        ASSERT_EQ(strategy.player, naiveWinner(formula));
        const Formula checked = must(
            guarded([&] { return checkRewrites(formula, preprocessor.rewrites(), unlimited); }));
        ASSERT_EQ(checkQbfStrategy(checked, strategy, unlimited).status, CheckStatus::Accepted);
        for (const qbf::Rewrite& rewrite : preprocessor.rewrites()) {
            kinds.insert(rewrite.kind);
        }

        const QbfAnswer answer{{preprocessor.rewrites(), strategy},
                               preprocessor.firstMove(rewritten, strategy)};
        const Assignment play =
            bestPlay(formula, answer, Assignment(formula.variableCount()), unlimited);
        Assignment played(formula.variableCount());
        for (const Binding& binding : formula.prefix) {
            played.set(Literal::of(binding.variable, play.value(binding.variable) == true));
            ASSERT_EQ(naiveWinner(restricted(formula, played)), strategy.player);
        }
    }
    EXPECT_EQ(kinds.size(), 7) << "each kind of rewrite must come up";
}

TEST(QbfRewriteChecker, AcceptsNoRewriteThatChangesTheTruth) {
    Budget unlimited;
    std::map<qbf::Rewrite::Kind, int> accepted;
    for (int seed = 0; seed < 400; ++seed) {
        Random random(seed);
        const Formula formula = randomFormula(seed, {5, 3 + seed % 5, 2, 3});
        const bool truth = naiveTruth(formula);
        std::vector<qbf::Rewrite> rewrites;
        for (int attempt = 0; attempt < 40; ++attempt) {
            rewrites.push_back({static_cast<qbf::Rewrite::Kind>(random.below(7)),
                                {random.between(-6, 6)},
                                qbf::ClauseId(random.between(-1, 9)),
                                qbf::ClauseId(random.below(9))});
            const Result<Formula> rewritten =
                guarded([&] { return checkRewrites(formula, rewrites, unlimited); });
            if (!rewritten) {
                rewrites.pop_back();
                continue;
            }
            ASSERT_EQ(naiveTruth(*rewritten), truth) << "seed " << seed;
            ++accepted[rewrites.back().kind];
        }
    }
    EXPECT_EQ(accepted.size(), 7);
}

}  // namespace
}  // namespace gadgetry::test
