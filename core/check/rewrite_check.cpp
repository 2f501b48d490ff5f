#include "core/check/rewrite_check.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "core/base/flood.hpp"
#include "core/base/result.hpp"

namespace gadgetry {
namespace {

using qbf::ClauseId;
using qbf::Rewrite;

class RewriteCheck {
public:
    RewriteCheck(const Formula& formula, Budget& budget)
        : budget_(budget), variables_(formula.names.size() + 1) {
        const std::vector<Block> blocks = blocksOf(formula.prefix);
        for (int block = 0; block < countOf(blocks); ++block) {
            for (const Variable variable : blocks[block].variables) {
                variables_[variable.value] = {blocks[block].quantifier, block};
            }
        }
        for (const Clause& clause : *formula.cnf()) {
            add(clause);
        }
    }

    void make(const Rewrite& rewrite) {
        switch (rewrite.kind) {
            case Rewrite::Kind::Strengthen:
                strengthen(rewrite.clause, rewrite.other);
                break;
            case Rewrite::Kind::Subsumed:
                demand(rewrite.clause != rewrite.other &&
                       std::ranges::includes(clause(rewrite.clause), clause(rewrite.other)));
                clauses_[rewrite.clause.value].reset();
                break;
            case Rewrite::Kind::Blocked:
                dropBlocked(rewrite.clause, owned(rewrite.literal, Quantifier::Exists));
                break;
            case Rewrite::Kind::Pure:
                dropPure(owned(rewrite.literal, Quantifier::Forall));
                break;
            case Rewrite::Kind::Eliminate:
                eliminate(owned(rewrite.literal, Quantifier::Exists));
                break;
            case Rewrite::Kind::Expand:
                expand(owned(rewrite.literal, Quantifier::Forall));
                break;
            case Rewrite::Kind::JoinBlocks:
                joinBlocks();
                break;
        }
    }

    Formula formula() {
        Formula result{.names = std::vector<std::string>(variables_.size() - 1),
                       .prefix = prefix(),
                       .matrix = Cnf(),
                       .typed = {}};
        for (const std::optional<Clause>& live : clauses_) {
            if (live) {
                std::get<Cnf>(result.matrix).push_back(*live);
            }
        }
        return result;
    }

private:
    struct VariableEntry {
        Quantifier owner = Quantifier::Exists;
        int block = 0;
    };

    static void demand(bool premise) {
        if (!premise) {
            refuse(msg("check", "Its premise does not hold."));
        }
    }

    static bool holds(const Clause& sorted, Literal literal) {
        return std::ranges::binary_search(sorted, literal);
    }

    const VariableEntry& entryOf(Literal literal) const {
        return variables_[literal.variable().value];
    }

    Literal owned(Literal literal, Quantifier owner) const {
        demand(literal.dimacs != 0 && literal.variable().value < countOf(variables_) &&
               entryOf(literal).owner == owner);
        return literal;
    }

    const Clause& clause(ClauseId id) const {
        const bool exists = id.value >= 0 && id.value < countOf(clauses_);
        const std::optional<Clause>& live = exists ? clauses_[id.value] : none_;
        if (!live) {
            refuse(msg("check", "Its premise does not hold."));
        }
        return *live;
    }

    std::vector<ClauseId> clausesWith(Literal literal) {
        std::vector<ClauseId>& listed = occurrences_[literal.dimacs];
        std::erase_if(listed, [this](ClauseId id) { return !clauses_[id.value]; });
        return listed;
    }

    void add(Clause added) {
        spendOrRefuse(budget_, 0);
        std::ranges::sort(added);
        added.erase(std::ranges::unique(added).begin(), added.end());
        int lastOfExists = -1;
        for (const Literal literal : added) {
            if (holds(added, !literal)) {
                return;
            }
            if (entryOf(literal).owner == Quantifier::Exists) {
                lastOfExists = std::max(lastOfExists, entryOf(literal).block);
            }
        }
        std::erase_if(added,
                      [&](Literal literal) { return entryOf(literal).block > lastOfExists; });
        for (const Literal literal : added) {
            occurrences_[literal.dimacs].emplace_back(countOf(clauses_));
        }
        clauses_.emplace_back(std::move(added));
    }

    Clause take(ClauseId id, Literal without) {
        Clause rest = clause(id);
        clauses_[id.value].reset();
        std::erase(rest, without);
        return rest;
    }

    void strengthen(ClauseId id, ClauseId by) {
        Clause foreign;
        std::ranges::set_difference(clause(by), clause(id), std::back_inserter(foreign));
        demand(foreign.size() == 1 && holds(clause(id), !foreign.front()));
        add(take(id, !foreign.front()));
    }

    /// Each clause with the opposite literal must clash with this one no later than there.
    void dropBlocked(ClauseId id, Literal literal) {
        demand(holds(clause(id), literal));
        for (const ClauseId other : clausesWith(!literal)) {
            demand(std::ranges::any_of(clause(id), [&](Literal own) {
                return own != literal && entryOf(own).block <= entryOf(literal).block &&
                       holds(clause(other), !own);
            }));
        }
        clauses_[id.value].reset();
    }

    void dropPure(Literal literal) {
        demand(clausesWith(!literal).empty());
        for (const ClauseId id : clausesWith(literal)) {
            add(take(id, literal));
        }
    }

    /// No variable of its clauses may be set after it.
    void eliminate(Literal variable) {
        const auto takeAll = [&](Literal literal) {
            Cnf rests;
            for (const ClauseId id : clausesWith(literal)) {
                demand(std::ranges::all_of(clause(id), [&](Literal other) {
                    return entryOf(other).block <= entryOf(literal).block;
                }));
                rests.push_back(take(id, literal));
            }
            return rests;
        };
        const Cnf positive = takeAll(variable);
        const Cnf negative = takeAll(!variable);
        for (const Clause& one : positive) {
            for (Clause resolvent : negative) {
                resolvent.insert(resolvent.end(), one.begin(), one.end());
                add(std::move(resolvent));
            }
        }
    }

    /// The later existential variables that a chain of clauses links to a universal one, and those
    /// clauses. No other clause has any of these variables, so it needs no copy.
    std::pair<std::map<Variable, Variable>, std::set<ClauseId>> dependentsOf(Literal universal) {
        std::map<Variable, Variable> variables;
        std::set<ClauseId> clauses;
        Flood<Literal> flood = {universal, !universal};
        for (const Literal reached : flood) {
            for (const ClauseId id : clausesWith(reached)) {
                if (!clauses.insert(id).second) {
                    continue;
                }
                for (const Literal literal : clause(id)) {
                    const bool depends = entryOf(literal).owner == Quantifier::Exists &&
                                         entryOf(literal).block > entryOf(universal).block;
                    if (depends && variables.try_emplace(literal.variable()).second) {
                        flood.add(literal);
                        flood.add(!literal);
                    }
                }
            }
        }
        return {std::move(variables), std::move(clauses)};
    }

    void expand(Literal universal) {
        auto [copies, clauses] = dependentsOf(universal);
        for (auto& [variable, copy] : copies) {
            copy = Variable(countOf(variables_));
            const VariableEntry original = variables_[variable.value];
            variables_.push_back(original);
        }
        for (const ClauseId id : clauses) {
            if (holds(clause(id), universal)) {
                add(take(id, universal));
                continue;
            }
            Clause copied = holds(clause(id), !universal) ? take(id, !universal) : clause(id);
            for (Literal& literal : copied) {
                if (const auto copy = copies.find(literal.variable()); copy != copies.end()) {
                    literal = Literal::of(copy->second, literal.positive());
                }
            }
            add(std::move(copied));
        }
    }

    /// Of the variables that still occur.
    std::vector<Binding> prefix() {
        std::vector<Binding> bindings;
        for (Literal variable{1}; variable.dimacs < countOf(variables_); ++variable.dimacs) {
            if (!clausesWith(variable).empty() || !clausesWith(!variable).empty()) {
                bindings.push_back({entryOf(variable).owner, variable.variable()});
            }
        }
        std::ranges::stable_sort(bindings, {}, [this](Binding binding) {
            return variables_[binding.variable.value].block;
        });
        return bindings;
    }

    void joinBlocks() {
        const std::vector<Block> blocks = blocksOf(prefix());
        for (int block = 0; block < countOf(blocks); ++block) {
            for (const Variable variable : blocks[block].variables) {
                variables_[variable.value].block = block;
            }
        }
    }

    Budget& budget_;
    std::vector<VariableEntry> variables_;
    /// Each is sorted.
    std::vector<std::optional<Clause>> clauses_;
    std::optional<Clause> none_;
    std::unordered_map<int, std::vector<ClauseId>> occurrences_;
};

}  // namespace

Formula checkRewrites(const Formula& formula, const std::vector<qbf::Rewrite>& rewrites,
                      Budget& budget) {
    RewriteCheck check(formula, budget);
    for (int index = 0; index < countOf(rewrites); ++index) {
        const Status made = guarded([&] {
            spendOrRefuse(budget, 0);
            check.make(rewrites[index]);
            return Done{};
        });
        if (!made) {
            refuse(msg("check", "Rewrite %1 is wrong. %2").arg(index).arg(made.error().cause));
        }
    }
    return check.formula();
}

}  // namespace gadgetry
