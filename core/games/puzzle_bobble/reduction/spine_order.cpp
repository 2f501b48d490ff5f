#include <algorithm>
#include <set>

#include "core/base/random.hpp"
#include "core/board/formula_board.hpp"
#include "core/games/puzzle_bobble/reduction/combs.hpp"
#include "core/games/puzzle_bobble/reduction/fuses.hpp"
#include "core/logic/random_formula.hpp"
#include "core/trace/construction.hpp"

namespace gadgetry::bobble {
namespace {

constexpr int mostVariablesReordered = 8;
constexpr int mostSpineClauses = 2000;

/// The clauses that can get in another's way: any number of equal pairs lie one within the other.
Cnf skeletonOf(const Cnf& cnf) {
    Cnf skeleton;
    std::set<std::set<Variable>> pairs;
    for (const Clause& clause : cnf) {
        std::set<Variable> variables;
        for (const Literal literal : clause) {
            variables.insert(literal.variable());
        }
        const bool alwaysHolds = std::set(clause.begin(), clause.end()).size() > variables.size();
        if (!alwaysHolds &&
            (variables.size() > 2 || (variables.size() == 2 && pairs.insert(variables).second))) {
            skeleton.push_back(clause);
        }
    }
    return skeleton;
}

std::optional<std::vector<Binding>> findSpine(const Formula& formula, Budget& budget) {
    const Cnf skeleton = skeletonOf(*formula.cnf());
    // By Euler's formula, n variables have room for under 3n pairs and 2n wider clauses.
    if (skeleton.size() > 5 * formula.prefix.size()) {
        return std::nullopt;
    }
    std::vector<Binding> order = formula.prefix;
    do {
        spendOrRefuse(budget);
        if (combsOf(skeleton, order)) {
            return order;
        }
        std::ranges::next_permutation(order, {}, &Binding::variable);
    } while (countOf(order) <= mostVariablesReordered && order != formula.prefix);
    return std::nullopt;
}

class SpineOrder final : public Reduction {
public:
    Message name() const override { return msg("bobble", "Variables in a line"); }

    std::string targetGame() const override { return "formula"; }

    bool needed(const Board& source) const override {
        const Formula& formula = *source.formula();
        return objectionToShape(formula) || !combsOf(*formula.cnf(), formula.prefix);
    }

    std::optional<Diagnostic> objection(const Board& source, Budget& budget) const override {
        const Formula& formula = *source.formula();
        if (const std::optional<Message> reason = objectionToShape(formula)) {
            return Diagnostic{Severity::Error, *reason};
        }
        if (findSpine(formula, budget)) {
            return std::nullopt;
        }
        return Diagnostic{Severity::Error,
                          countOf(formula.prefix) <= mostVariablesReordered
                              ? msg("bobble",
                                    "Fuses cannot cross. In no order can these variables stand in "
                                    "a line, with the clauses on either side and no crossing.")
                              : msg("bobble",
                                    "Fuses cannot cross, and with the variables in this order some "
                                    "must. Other orders are tried only for up to %1 variables.")
                                    .arg(mostVariablesReordered)};
    }

    Size measure(const Board& source, const Variation& /*variation*/,
                 Budget& /*budget*/) const override {
        return {countOf(source.formula()->prefix)};
    }

    Stage build(const Board& source, const Variation& /*variation*/,
                Budget& budget) const override {
        auto formula = std::make_shared<Formula>(*source.formula());
        formula->prefix = findSpine(*formula, budget).value_or(formula->prefix);
        formula->typed.clear();
        Construction construction(BoardKind::Formula, budget);
        construction.open({name(), msg("bobble",
                                       "In this order the variables can stand in a line, with the "
                                       "clauses on either side and no crossing.")});
        construction.formula(formula);
        const auto keep = [&](const Message& role, ElementId element) {
            construction.as(role, {element});
            construction.claim({element});
        };
        for (const Binding& binding : formula->prefix) {
            keep(msg("reduce", "The same variable as before"),
                 ElementId::variable(binding.variable.value));
        }
        for (int clause = 0; clause < countOf(*formula->cnf()); ++clause) {
            keep(msg("reduce", "Clause"), ElementId::clause(clause));
            for (int place = 0; place < countOf((*formula->cnf())[clause]); ++place) {
                keep(msg("reduce", "Literal"), ElementId::literal(clause, place));
            }
        }
        construction.close();
        auto [board, trace] = construction.finish();
        return {std::move(board), std::move(trace)};
    }

private:
    static std::optional<Message> objectionToShape(const Formula& formula) {
        if (std::ranges::count(formula.prefix, Quantifier::Forall, &Binding::quantifier) > 0) {
            return msg(
                "bobble",
                "This puzzle asks only whether the formula can be satisfied, so it may have no ∀.");
        }
        if (countOf(*formula.cnf()) > mostSpineClauses) {
            return msg("bobble", "The formula may have at most %1 clauses.").arg(mostSpineClauses);
        }
        return std::nullopt;
    }
};

}  // namespace

std::shared_ptr<const Reduction> spineOrder() {
    return std::make_shared<SpineOrder>();
}

Board randomSpineFormula(std::uint64_t seed, int size) {
    Random random(seed);
    Formula formula = randomFormula(seed, {size, random.between(size, 2 * size + 1), 1, 3});
    for (Binding& binding : formula.prefix) {
        binding.quantifier = Quantifier::Exists;
    }
    while (!combsOf(*formula.cnf(), formula.prefix)) {
        std::get<Cnf>(formula.matrix).pop_back();
    }
    return boardOf(std::move(formula));
}

}  // namespace gadgetry::bobble
