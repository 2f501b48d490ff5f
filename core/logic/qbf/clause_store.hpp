#pragma once

#include <optional>
#include <vector>

#include "core/logic/qbf/rewriting.hpp"

namespace gadgetry::qbf {

/// A prenex CNF that is being rewritten, with the clauses in which each literal occurs.
class ClauseStore {
public:
    explicit ClauseStore(const Formula& formula);

    int variableCount() const { return countOf(blockOf_) - 1; }

    int clauseCount() const { return countOf(clauses_); }

    std::int64_t literalCount() const { return literalCount_; }

    /// Blocks of ∃ have even numbers, and those of ∀ odd ones.
    int blockOf(Literal literal) const { return blockOf_[literal.variable().value]; }

    bool isUniversal(Literal literal) const { return blockOf(literal) % 2 == 1; }

    bool isLive(ClauseId id) const { return entries_[id.value].isLive; }

    const Clause& operator[](ClauseId id) const { return clauses_[id.value]; }

    /// A bit for each variable, modulo 64. It rules out most subsets at a glance.
    std::uint64_t signatureOf(ClauseId id) const { return entries_[id.value].signature; }

    int count(Literal literal) const { return counts_[slotOf(literal)]; }

    bool occurs(Literal literal) const { return count(literal) + count(!literal) > 0; }

    /// In the order of their numbers. Adding a clause voids the reference.
    const std::vector<ClauseId>& clausesWith(Literal literal);

    /// The last clause that became empty, as it was before it lost its universal literals.
    const std::optional<Clause>& refuted() const { return refuted_; }

    void add(Clause clause);
    void remove(ClauseId id);
    /// A new variable in the same block.
    Literal copyOf(Literal literal);
    /// False if no block was empty.
    bool joinBlocks();
    /// The live clauses, and the variables that occur in them.
    Formula formula() const;

    static std::size_t slotOf(Literal literal) {
        return 2 * static_cast<std::size_t>(literal.variable().value) +
               (literal.positive() ? 0 : 1);
    }

private:
    struct Entry {
        std::uint64_t signature = 0;
        bool isLive = true;
    };

    std::vector<int> blockOf_;
    Cnf clauses_;
    std::vector<Entry> entries_;
    /// Both by slot. A list may still name clauses that are gone.
    std::vector<std::vector<ClauseId>> occurrences_;
    std::vector<int> counts_;
    std::int64_t literalCount_ = 0;
    std::optional<Clause> refuted_;
};

}  // namespace gadgetry::qbf
