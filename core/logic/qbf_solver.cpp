#include "core/logic/qbf_solver.hpp"

#include <limits>

#include "core/logic/normal_forms.hpp"
#include "core/logic/qbf/preprocessor.hpp"
#include "core/logic/qbf/search.hpp"

namespace gadgetry {
namespace {

/// A search, and the time that it has had.
class TimedSearch {
public:
    TimedSearch(std::unique_ptr<qbf::Search> search, Budget& budget)
        : search_(std::move(search)), budget_(budget) {}

    /// Goes on until it has had that much time in all, or has made that many more steps.
    std::optional<QbfStrategy> runUntil(double seconds,
                                        int steps = std::numeric_limits<int>::max()) {
        const double origin = budget_.seconds() - seconds_;
        std::optional<QbfStrategy> strategy;
        for (; !strategy && steps > 0 && seconds_ < seconds && !budget_.exhausted(); --steps) {
            strategy = search_->advance();
            seconds_ = budget_.seconds() - origin;
        }
        return strategy;
    }

private:
    std::unique_ptr<qbf::Search> search_;
    Budget& budget_;
    double seconds_ = 0;
};

QbfAnswer plainAnswer(const Formula& formula, QbfStrategy strategy) {
    std::vector<Variable> firstMove = strategy.choose(0, Assignment(formula.variableCount()));
    return {{{}, std::move(strategy)}, std::move(firstMove)};
}

/// A strategy for the formula itself can be played and told in words, so it is worth a first try.
/// What a class types always gets one, and the same one in every run.
std::optional<QbfStrategy> tryAsGiven(TimedSearch& search, const Formula& formula) {
    constexpr int mostTypedVariables = 40;
    constexpr int stepsIfTyped = 100'000;
    constexpr double briefly = 0.05;
    if (countOf(formula.prefix) <= mostTypedVariables) {
        return search.runUntil(std::numeric_limits<double>::infinity(), stepsIfTyped);
    }
    constexpr int stepsPerBlock = 20;
    return search.runUntil(briefly, stepsPerBlock * countOf(blocksOf(formula.prefix)));
}

}  // namespace

std::optional<QbfAnswer> solveQbf(const Formula& formula, Budget& budget) {
    TimedSearch asGiven(qbf::clausalAbstraction(formula, budget), budget);
    if (std::optional<QbfStrategy> strategy = tryAsGiven(asGiven, formula)) {
        return plainAnswer(formula, std::move(*strategy));
    }
    if (budget.exhausted()) {
        return std::nullopt;
    }

    qbf::Preprocessor preprocessor(formula, budget);
    preprocessor.simplify();
    preprocessor.expand();
    const Formula rewritten = preprocessor.formula();
    TimedSearch learning(qbf::clauseAndCubeLearning(rewritten, budget), budget);
    TimedSearch abstraction(qbf::clausalAbstraction(rewritten, budget), budget);

    // Now and then preprocessing hides what made a formula easy.
    constexpr double shareAsGiven = 0.25;
    constexpr double turn = 0.02;
    for (double seconds = turn; !budget.exhausted(); seconds += turn) {
        for (TimedSearch* search : {&learning, &abstraction}) {
            if (std::optional<QbfStrategy> strategy = search->runUntil(seconds)) {
                std::vector<Variable> firstMove = preprocessor.firstMove(rewritten, *strategy);
                return QbfAnswer{{preprocessor.rewrites(), std::move(*strategy)},
                                 std::move(firstMove)};
            }
        }
        if (std::optional<QbfStrategy> strategy = asGiven.runUntil(shareAsGiven * seconds)) {
            return plainAnswer(formula, std::move(*strategy));
        }
    }
    return std::nullopt;
}

Assignment bestPlay(const Formula& formula, const QbfAnswer& answer, Assignment given,
                    Budget& budget) {
    if (answer.proof.rewrites.empty()) {
        return answer.proof.strategy.playOut(formula.prefix, std::move(given));
    }
    const std::vector<Block> blocks = blocksOf(formula.prefix);
    for (const Block& block : blocks) {
        std::vector<Variable> setTrue =
            block.quantifier == answer.winner() ? answer.firstMove : block.variables;
        if (block.quantifier == answer.winner() && &block != &blocks.front()) {
            if (budget.exhausted()) {
                break;
            }
            const Formula rest = restricted(formula, given);
            const std::optional<QbfAnswer> later = solveQbf(rest, budget);
            if (!later) {
                break;
            }
            if (later->proof.rewrites.empty()) {
                return later->proof.strategy.playOut(rest.prefix, std::move(given));
            }
            setTrue = later->firstMove;
        }
        for (const Variable variable : block.variables) {
            given.set(Literal::of(variable, false));
        }
        for (const Variable variable : setTrue) {
            given.set(Literal::of(variable, true));
        }
    }
    return given;
}

}  // namespace gadgetry
