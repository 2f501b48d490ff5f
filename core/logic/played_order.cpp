#include "core/logic/played_order.hpp"

#include <algorithm>

#include "core/logic/normal_forms.hpp"

namespace gadgetry {

PlayedOrder::PlayedOrder(const Formula& formula)
    : played_(toCnf(formula)), ownVariables_(formula.variableCount()) {
    for (int ply = 0; ply < countOf(played_.prefix); ++ply) {
        plies_ = played_.prefix[ply].variable.value <= ownVariables_ ? ply + 1 : plies_;
    }
    for (int clause = 0; clause < countOf(*played_.cnf()); ++clause) {
        for (const Literal literal : (*played_.cnf())[clause]) {
            if (literal.variable().value > ownVariables_) {
                clausesOfHelper_.emplace(literal.variable(), clause);
            }
        }
    }
}

/// All that defines a helper is set by its turn. So a clause either forces it, or uses it.
Literal PlayedOrder::bestValue(Variable helper, const Assignment& values) const {
    Literal best = Literal::of(helper, true);
    for (auto [entry, end] = clausesOfHelper_.equal_range(helper); entry != end; ++entry) {
        const Clause& clause = (*played_.cnf())[entry->second];
        if (std::ranges::any_of(clause,
                                [&](Literal literal) { return values.value(literal) == true; })) {
            continue;
        }
        best = *std::ranges::find(clause, helper, &Literal::variable);
        if (std::ranges::all_of(clause, [&](Literal literal) {
                return literal.variable() == helper || values.value(literal) == false;
            })) {
            break;
        }
    }
    return best;
}

std::vector<Literal> PlayedOrder::withHelpers(const std::vector<Literal>& own) const {
    Assignment values(played_.variableCount());
    std::vector<Literal> line;
    auto next = own.begin();
    for (int ply = 0; ply < plies_; ++ply) {
        const Variable variable = played_.prefix[ply].variable;
        if (variable.value <= ownVariables_ && next == own.end()) {
            break;
        }
        values.set(line.emplace_back(
            variable.value <= ownVariables_ ? *next++ : bestValue(variable, values)));
    }
    return line;
}

}  // namespace gadgetry
