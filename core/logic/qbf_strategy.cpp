#include "core/logic/qbf_strategy.hpp"

#include <algorithm>

namespace gadgetry {

std::vector<Variable> QbfStrategy::choose(int block, const Assignment& earlier) const {
    const auto met = [&](ConditionId condition) {
        return earlier.value(conditions[condition.value]) == (player == Quantifier::Exists);
    };
    for (const QbfRule& rule : rules) {
        if (rule.block == block && std::ranges::all_of(rule.when, met)) {
            return rule.setTrue;
        }
    }
    return {};
}

Assignment QbfStrategy::playOut(const std::vector<Binding>& prefix, Assignment given) const {
    const std::vector<Block> blocks = blocksOf(prefix);
    for (int block = 0; block < countOf(blocks); ++block) {
        const std::vector<Variable> setTrue =
            blocks[block].quantifier == player ? choose(block, given) : blocks[block].variables;
        for (const Variable variable : blocks[block].variables) {
            given.set(Literal::of(variable, false));
        }
        for (const Variable variable : setTrue) {
            given.set(Literal::of(variable, true));
        }
    }
    return given;
}

}  // namespace gadgetry
