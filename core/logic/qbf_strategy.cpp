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

}  // namespace gadgetry
