#include "core/check/qbf_check.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include "core/logic/sat.hpp"

namespace gadgetry {
namespace {

/// Whether every rule plays its owner's block and looks only at what was played before it.
bool respectsPrefix(const Formula& formula, const std::vector<Block>& blocks,
                    const QbfStrategy& strategy) {
    constexpr int never = std::numeric_limits<int>::max();
    std::vector<int> blockOf(formula.names.size() + 1, never);
    for (int block = 0; block < countOf(blocks); ++block) {
        for (const Variable variable : blocks[block].variables) {
            blockOf[variable.value] = block;
        }
    }
    const auto playedIn = [&](Variable variable) {
        return variable.value < countOf(blockOf) ? blockOf[variable.value] : never;
    };
    std::vector<int> knownAfter;
    for (const Clause& condition : strategy.conditions) {
        int last = -1;
        for (const Literal literal : condition) {
            last = std::max(last, playedIn(literal.variable()));
        }
        if (last == never) {
            return false;
        }
        knownAfter.push_back(last);
    }
    return std::ranges::all_of(strategy.rules, [&](const QbfRule& rule) {
        return rule.block < countOf(blocks) && blocks[rule.block].quantifier == strategy.player &&
               std::ranges::all_of(
                   rule.when,
                   [&](ConditionId condition) {
                       return knownAfter[condition.value] < rule.block;
                   }) &&
               std::ranges::all_of(
                   rule.setTrue,
                   [&](Variable variable) { return playedIn(variable) == rule.block; });
    });
}

/// By the rule's own values, and its conditions that are one literal. A losing play cannot follow
/// such a rule, which a SAT solver would take far longer to find out, rule by rule.
bool satisfiesEveryClause(const Formula& formula, const Block& block, const QbfStrategy& strategy,
                          const QbfRule& rule) {
    Assignment known(formula.variableCount());
    for (const ConditionId id : rule.when) {
        if (const Clause& condition = strategy.conditions[id.value]; condition.size() == 1) {
            known.set(condition.front());
        }
    }
    for (const Variable variable : block.variables) {
        known.set(Literal::of(variable, false));
    }
    for (const Variable variable : rule.setTrue) {
        known.set(Literal::of(variable, true));
    }
    return std::ranges::all_of(*formula.cnf(),
                               [&](const Clause& clause) { return known.value(clause) == true; });
}

class LosingPlayEncoding {
public:
    LosingPlayEncoding(SatSolver& sat, const Formula& formula, const QbfStrategy& strategy)
        : sat_(sat), strategy_(strategy) {
        for (int variable = 0; variable < formula.variableCount(); ++variable) {
            sat.fresh();
        }
        for (const Clause& condition : strategy.conditions) {
            const Literal holds = anyOf(condition);
            unmet_.push_back(strategy.player == Quantifier::Exists ? !holds : holds);
        }
    }

    /// `isSure` tells the rules that win every play in which they apply.
    template <class IsSure>
    void followRules(const Block& block, const std::vector<const QbfRule*>& rules,
                     const IsSure& isSure) {
        std::map<Variable, Clause> setters;
        Literal earlierApplied = anyOf({});
        for (const QbfRule* rule : rules) {
            Clause obstacles = {earlierApplied};
            for (const ConditionId condition : rule->when) {
                obstacles.push_back(unmet_[condition.value]);
            }
            if (isSure(*rule)) {
                sat_.add(obstacles);
                continue;
            }
            const Literal fires = !anyOf(obstacles);
            earlierApplied = anyOf({earlierApplied, fires});
            for (const Variable variable : rule->setTrue) {
                setters[variable].push_back(fires);
            }
        }
        for (const Variable variable : block.variables) {
            define(Literal::of(variable, true), setters[variable]);
        }
    }

    void lose(const Cnf& matrix) {
        if (strategy_.player == Quantifier::Forall) {
            for (const Clause& clause : matrix) {
                sat_.add(clause);
            }
            return;
        }
        Clause someClauseFails;
        for (const Clause& clause : matrix) {
            someClauseFails.push_back(!anyOf(clause));
        }
        sat_.add(someClauseFails);
    }

private:
    void define(Literal name, Clause disjuncts) {
        for (const Literal disjunct : disjuncts) {
            sat_.add({name, !disjunct});
        }
        disjuncts.push_back(!name);
        sat_.add(disjuncts);
    }

    Literal anyOf(const Clause& disjuncts) {
        const Literal name = sat_.fresh();
        define(name, disjuncts);
        return name;
    }

    SatSolver& sat_;
    const QbfStrategy& strategy_;
    std::vector<Literal> unmet_;
};

}  // namespace

CheckReport checkQbfStrategy(const Formula& formula, const QbfStrategy& strategy, Budget& budget) {
    const std::vector<Block> blocks = blocksOf(formula.prefix);
    if (!respectsPrefix(formula, blocks, strategy)) {
        return {CheckStatus::Rejected, msg("check",
                                           "A rule sets a variable that is not its player's to "
                                           "set, or looks at one that is not set yet.")};
    }
    std::vector<std::vector<const QbfRule*>> rulesOfBlock(blocks.size());
    for (const QbfRule& rule : strategy.rules) {
        rulesOfBlock[rule.block].push_back(&rule);
    }

    SatSolver sat(budget);
    LosingPlayEncoding encoding(sat, formula, strategy);
    for (int block = 0; block < countOf(blocks) && !budget.exhausted(); ++block) {
        if (blocks[block].quantifier == strategy.player) {
            const bool isLastOfExists =
                strategy.player == Quantifier::Exists && block + 1 == countOf(blocks);
            encoding.followRules(blocks[block], rulesOfBlock[block], [&](const QbfRule& rule) {
                return isLastOfExists && !budget.exhausted() &&
                       satisfiesEveryClause(formula, blocks[block], strategy, rule);
            });
        }
    }
    encoding.lose(*formula.cnf());

    const SatAnswer answer = sat.solve();
    if (answer == SatAnswer::OutOfBudget) {
        return {CheckStatus::OutOfBudget, explain(budget.reason())};
    }
    if (answer == SatAnswer::Unsatisfiable) {
        return {CheckStatus::Accepted,
                msg("check", "Checked by a SAT solver: no play beats this strategy.")};
    }
    CheckReport report{CheckStatus::Rejected, msg("check", "The strategy loses this play.")};
    for (const Binding& binding : formula.prefix) {
        const bool value = sat.holds(Literal::of(binding.variable, true));
        report.refutation.push_back(std::to_string(Literal::of(binding.variable, value).dimacs));
    }
    return report;
}

}  // namespace gadgetry
