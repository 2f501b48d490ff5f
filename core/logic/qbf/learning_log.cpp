#include "core/logic/qbf/learning_log.hpp"

#include <map>

namespace gadgetry::qbf {

void LearningLog::noteReduction(int block, const Clause& dropped, const Clause& rest) {
    Reduction& reduction = open_.reductions.emplace_back(Reduction{block, {}, rest});
    for (const Literal literal : dropped) {
        if (!literal.positive()) {
            reduction.setTrue.push_back(literal.variable());
        }
    }
}

std::vector<bool> LearningLog::neededEntries() const {
    std::vector<bool> isNeeded(entries_.size());
    isNeeded.back() = true;
    for (std::size_t entry = entries_.size(); entry-- > 0;) {
        if (isNeeded[entry]) {
            for (const ConstraintId premise : entries_[entry].premises) {
                isNeeded[premise.value] = true;
            }
        }
    }
    return isNeeded;
}

QbfStrategy LearningLog::strategyOf(Quantifier winner) const {
    QbfStrategy strategy{winner, {}, {}};
    std::map<Clause, ConditionId> known;
    const auto conditionOf = [&](const Clause& clause) {
        const auto [entry, isNew] = known.try_emplace(clause, countOf(known));
        if (isNew) {
            strategy.conditions.push_back(clause);
        }
        return entry->second;
    };
    const auto ruleOf = [&](const Reduction& reduction) {
        QbfRule rule{reduction.block, {}, reduction.setTrue};
        if (winner == Quantifier::Forall) {
            rule.when = {conditionOf(reduction.rest)};
            return rule;
        }
        for (const Literal literal : reduction.rest) {
            rule.when.push_back(conditionOf({!literal}));
        }
        return rule;
    };
    const std::vector<bool> isNeeded = neededEntries();
    for (std::size_t entry = 0; entry < entries_.size(); ++entry) {
        if (isNeeded[entry]) {
            for (const Reduction& reduction : entries_[entry].reductions) {
                strategy.rules.push_back(ruleOf(reduction));
            }
        }
    }
    return strategy;
}

}  // namespace gadgetry::qbf
