#include "core/games/spiders/reduction/short_values.hpp"

#include <algorithm>

#include "core/board/formula_board.hpp"
#include "core/games/formula/formula.hpp"
#include "core/games/spiders/spiders.hpp"
#include "core/logic/dnf.hpp"
#include "core/logic/sat.hpp"

namespace gadgetry::spiders {

namespace {

Verdict solvedDnf(const Formula& dnf, Budget& budget) {
    Verdict verdict = orRefuse(formula::game().solve(boardOf(dnf), {.certificate = false}, budget));
    if (verdict.outcome == Outcome::Open) {
        refuse(explain(budget.reason()));
    }
    return verdict;
}

Formula dnfGiven(const Formula& dnf, Literal literal) {
    Terms terms = termsOf(dnf).value_or(Terms());
    std::erase_if(terms, [&](const Term& term) { return std::ranges::count(term, !literal) > 0; });
    for (Term& term : terms) {
        std::erase(term, literal);
    }
    return withTerms(dnf, terms);
}

/// Tells whether two variables agree in every model of some clauses. Each model that it meets is
/// kept, so most pairs need no search.
class CopyTest {
public:
    CopyTest(const Cnf& clauses, int variables, Budget& budget)
        : budget_(budget), solver_(budget), seen_(variables + 1) {
        for (int count = 0; count < variables; ++count) {
            solver_.fresh();
        }
        for (const Clause& clause : clauses) {
            solver_.add(clause);
        }
    }

    bool alwaysAgree(Variable one, Variable other) {
        return seen_[one.value] == seen_[other.value] && implies(one, other) && implies(other, one);
    }

private:
    bool implies(Variable one, Variable other) {
        solver_.assume(Literal::of(one, true));
        solver_.assume(Literal::of(other, false));
        const SatAnswer answer = solver_.solve();
        if (answer == SatAnswer::OutOfBudget) {
            refuse(explain(budget_.reason()));
        }
        for (int number = 1; answer == SatAnswer::Satisfiable && number < countOf(seen_);
             ++number) {
            seen_[number].push_back(solver_.holds({number}));
        }
        return answer == SatAnswer::Unsatisfiable;
    }

    Budget& budget_;
    SatSolver solver_;
    /// By variable, its value in each model so far.
    std::vector<std::vector<bool>> seen_;
};

}  // namespace

ShortValues::ShortValues(const Formula& dnf, Side side, Budget& budget)
    : prefix_(dnf.prefix), variables_(dnf.variableCount()) {
    for (const Clause& clause : negatedRows(termsOf(dnf).value_or(Terms()))) {
        clauses_.push_back(withoutRepeats(clause));
    }
    tableFirstBlock(dnf, side, budget);
    if (side == attacker) {
        tableCopies(budget);
    }
}

/// The solver's line is only a guess. It may end at a poor move of the loser's, before the block
/// does. So each value is tried on what is left of the formula.
void ShortValues::tableFirstBlock(const Formula& dnf, Side side, Budget& budget) {
    const Verdict verdict = solvedDnf(dnf, budget);
    wins_ = verdict.outcome == winFor(side);
    const Quantifier own = side == defender ? Quantifier::Exists : Quantifier::Forall;
    Formula rest = dnf;
    for (const Binding binding : prefix_) {
        if (binding.quantifier != own && occurs(binding.variable)) {
            break;
        }
        if (binding.quantifier != own) {
            continue;
        }
        Literal value = Literal::of(
            binding.variable,
            std::ranges::count(verdict.line, std::to_string(binding.variable.value)) > 0);
        if (wins_ && occurs(binding.variable)) {
            value =
                solvedDnf(dnfGiven(rest, value), budget).outcome == winFor(side) ? value : !value;
            rest = dnfGiven(rest, value);
        }
        firstBlock_.push_back(value);
    }
}

void ShortValues::tableCopies(Budget& budget) {
    CopyTest test(clauses_, variables_, budget);
    std::vector<Variable> originals;
    for (const Binding binding : prefix_) {
        const Variable variable = binding.variable;
        if (!occurs(variable)) {
            continue;
        }
        const auto original = std::ranges::find_if(
            originals, [&](Variable earlier) { return test.alwaysAgree(earlier, variable); });
        if (original == originals.end()) {
            originals.push_back(variable);
            continue;
        }
        for (const bool value : {true, false}) {
            clauses_.push_back({Literal::of(*original, value), Literal::of(variable, !value)});
        }
    }
}

bool ShortValues::occurs(Variable variable) const {
    return std::ranges::any_of(clauses_, [&](const Clause& clause) {
        return std::ranges::count(clause, variable, &Literal::variable) > 0;
    });
}

bool ShortValues::forcesATrueTerm(Assignment values) const {
    const auto isOpen = [&](Literal literal) { return values.value(literal) != false; };
    for (bool changed = true; std::exchange(changed, false);) {
        for (const Clause& clause : clauses_) {
            const auto open = std::ranges::find_if(clause, isOpen);
            if (open == clause.end()) {
                return true;
            }
            if (!values.value(*open).has_value() && std::none_of(open + 1, clause.end(), isOpen)) {
                values.set(*open);
                changed = true;
            }
        }
    }
    return false;
}

bool ShortValues::valueAt(int place, const std::function<bool(int)>& chosen) const {
    // The web of a formula without variables still has a row.
    if (place >= countOf(prefix_)) {
        return true;
    }
    Assignment values(variables_);
    for (const Literal literal : firstBlock_) {
        values.set(literal);
    }
    for (int at = 0; at <= place; ++at) {
        const auto [quantifier, variable] = prefix_[at];
        if (values.value(variable).has_value()) {
            continue;
        }
        const bool exists = quantifier == Quantifier::Exists;
        values.set(Literal::of(variable, !exists || at == place || chosen(at)));
        if (!exists && forcesATrueTerm(values)) {
            values.set(Literal::of(variable, false));
        }
    }
    return values.value(prefix_[place].variable) == true;
}

}  // namespace gadgetry::spiders
