#include "core/logic/qbf/clause_store.hpp"

#include <algorithm>
#include <map>

#include "core/base/interruption.hpp"

namespace gadgetry::qbf {

ClauseStore::ClauseStore(const Formula& formula)
    : blockOf_(formula.names.size() + 1),
      occurrences_(2 * blockOf_.size()),
      counts_(occurrences_.size()) {
    int block = 0;
    for (const Binding& binding : formula.prefix) {
        if ((block % 2 == 1) != (binding.quantifier == Quantifier::Forall)) {
            ++block;
        }
        blockOf_[binding.variable.value] = block;
    }
    for (const Clause& clause : *formula.cnf()) {
        add(clause);
    }
}

const std::vector<ClauseId>& ClauseStore::clausesWith(Literal literal) {
    std::vector<ClauseId>& listed = occurrences_[slotOf(literal)];
    if (countOf(listed) != count(literal)) {
        std::erase_if(listed, [this](ClauseId id) { return !isLive(id); });
    }
    return listed;
}

void ClauseStore::add(Clause clause) {
    interruptionPoint();
    std::ranges::sort(clause, {}, slotOf);
    clause.erase(std::ranges::unique(clause).begin(), clause.end());
    if (std::ranges::adjacent_find(clause, {}, &Literal::variable) != clause.end()) {
        return;
    }
    int lastExistential = -1;
    for (const Literal literal : clause) {
        if (!isUniversal(literal)) {
            lastExistential = std::max(lastExistential, blockOf(literal));
        }
    }
    if (lastExistential < 0) {
        refuted_ = clause;
    }
    std::erase_if(clause, [&](Literal literal) { return blockOf(literal) > lastExistential; });

    Entry entry;
    for (const Literal literal : clause) {
        occurrences_[slotOf(literal)].emplace_back(clauseCount());
        ++counts_[slotOf(literal)];
        entry.signature |= std::uint64_t{1} << (literal.variable().value % 64);
    }
    literalCount_ += countOf(clause);
    entries_.push_back(entry);
    clauses_.push_back(std::move(clause));
}

void ClauseStore::remove(ClauseId id) {
    for (const Literal literal : (*this)[id]) {
        --counts_[slotOf(literal)];
    }
    literalCount_ -= countOf((*this)[id]);
    entries_[id.value].isLive = false;
    clauses_[id.value] = Clause();
}

Literal ClauseStore::copyOf(Literal literal) {
    blockOf_.push_back(blockOf(literal));
    occurrences_.resize(2 * blockOf_.size());
    counts_.resize(occurrences_.size());
    return {variableCount()};
}

bool ClauseStore::joinBlocks() {
    std::map<int, int> renumbered;
    for (Literal variable{1}; variable.dimacs <= variableCount(); ++variable.dimacs) {
        if (occurs(variable)) {
            renumbered[blockOf(variable)] = 0;
        }
    }
    int block = 0;
    bool hasChanged = false;
    for (auto& [before, after] : renumbered) {
        block += block % 2 == before % 2 ? 0 : 1;
        after = block;
        hasChanged = hasChanged || after != before;
    }
    for (Literal variable{1}; variable.dimacs <= variableCount(); ++variable.dimacs) {
        if (occurs(variable)) {
            blockOf_[variable.dimacs] = renumbered[blockOf(variable)];
        }
    }
    return hasChanged;
}

Formula ClauseStore::formula() const {
    Formula result;
    result.names.resize(variableCount());
    for (Literal variable{1}; variable.dimacs <= variableCount(); ++variable.dimacs) {
        if (occurs(variable)) {
            result.prefix.push_back(
                {isUniversal(variable) ? Quantifier::Forall : Quantifier::Exists,
                 variable.variable()});
        }
    }
    std::ranges::stable_sort(result.prefix, {},
                             [this](Binding binding) { return blockOf_[binding.variable.value]; });
    Cnf live;
    for (ClauseId id; id.value < clauseCount(); ++id.value) {
        if (isLive(id)) {
            live.push_back((*this)[id]);
        }
    }
    result.matrix = std::move(live);
    return result;
}

}  // namespace gadgetry::qbf
