#include <algorithm>
#include <set>

#include "core/base/random.hpp"
#include "core/board/formula_board.hpp"
#include "core/games/puzzle_bobble/reduction/combs.hpp"
#include "core/games/puzzle_bobble/reduction/fuses.hpp"
#include "core/games/puzzle_bobble/reduction/planar_spine.hpp"
#include "core/logic/random_formula.hpp"
#include "core/trace/construction.hpp"

namespace gadgetry::bobble {
namespace {

constexpr int mostVariablesReordered = 8;
/// No board has room for more, and comparing all their combs would take long.
constexpr int mostSpineClauses = 2000;
constexpr int mostSpineVariables = 2000;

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

/// Copies make the level larger, so for a few variables every order is tried first.
Spine spineOf(const Formula& planar, Budget& budget) {
    if (std::optional<std::vector<Binding>> order = findSpine(planar, budget)) {
        Spine spine{planar};
        spine.formula.prefix = std::move(*order);
        return spine;
    }
    Spine spine = spineWithCopies(planar);
    if (countOf(*spine.formula.cnf()) > mostSpineClauses) {
        refuse(msg("bobble",
                   "With the copies of its variables the formula has %1 clauses, and it may have "
                   "at most %2.")
                   .arg(countOf(*spine.formula.cnf()))
                   .arg(mostSpineClauses));
    }
    return spine;
}

void claimParts(Construction& construction, const Formula& before, const Spine& spine) {
    const auto claim = [&](ElementId element, const Message& role, ElementId source) {
        construction.as(role, {source});
        construction.claim({element});
    };
    const auto originalOf = [&](Variable variable) {
        const int copy = variable.value - before.variableCount() - 1;
        return ElementId::variable(copy < 0 ? variable.value : spine.copied[copy].value);
    };
    for (const Binding& binding : spine.formula.prefix) {
        const ElementId variable = ElementId::variable(binding.variable.value);
        const ElementId original = originalOf(binding.variable);
        claim(variable,
              variable == original ? msg("reduce", "The same variable as before")
                                   : msg("bobble", "A copy of a variable"),
              original);
    }
    const Cnf& cnf = *spine.formula.cnf();
    const Message tie = msg("bobble", "Keeps a copy equal to its variable");
    for (int clause = 0; clause < countOf(cnf); ++clause) {
        const auto keep = [&](ElementId element, const Message& role) {
            if (clause < countOf(*before.cnf())) {
                claim(element, role, element);
            } else {
                claim(element, tie, originalOf(cnf[clause].front().variable()));
            }
        };
        keep(ElementId::clause(clause), msg("reduce", "Clause"));
        for (int place = 0; place < countOf(cnf[clause]); ++place) {
            keep(ElementId::literal(clause, place), msg("reduce", "Literal"));
        }
    }
}

class SpineOrder final : public Reduction {
public:
    Message name() const override { return msg("bobble", "Variables in a line"); }

    std::string targetGame() const override { return "formula"; }

    bool needed(const Board& source) const override {
        const Formula& formula = *source.formula();
        return objectionToShape(formula) || !combsOf(*formula.cnf(), formula.prefix);
    }

    std::optional<Diagnostic> objection(const Board& source, Budget& /*budget*/) const override {
        const Formula& formula = *source.formula();
        if (const std::optional<Message> reason = objectionToShape(formula)) {
            return Diagnostic{Severity::Error, *reason};
        }
        if (isPlanarFormula(formula)) {
            return std::nullopt;
        }
        return Diagnostic{Severity::Error,
                          msg("bobble",
                              "Fuses cannot cross, and this formula is not planar: its clauses "
                              "cannot be joined to their variables without a crossing.")};
    }

    Size measure(const Board& source, const Variation& /*variation*/,
                 Budget& /*budget*/) const override {
        return {countOf(spineWithCopies(*source.formula()).formula.prefix)};
    }

    Stage build(const Board& source, const Variation& /*variation*/,
                Budget& budget) const override {
        const Formula& before = *source.formula();
        Spine spine = spineOf(before, budget);
        spine.formula.typed.clear();
        Construction construction(BoardKind::Formula, budget);
        construction.open(
            {name(), spine.copied.empty()
                         ? msg("bobble",
                               "In this order the variables can stand in a line, with the "
                               "clauses on either side and no crossing.")
                         : msg("bobble",
                               "The variables are to stand in a line, with the clauses on either "
                               "side and no crossing. Where a fuse has to pass through that line, "
                               "a copy of its variable stands there. Pairs of new clauses keep the "
                               "copies equal.")});
        construction.formula(std::make_shared<Formula>(spine.formula));
        claimParts(construction, before, spine);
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
        if (countOf(formula.prefix) > mostSpineVariables) {
            return msg("bobble", "The formula may have at most %1 variables.")
                .arg(mostSpineVariables);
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
