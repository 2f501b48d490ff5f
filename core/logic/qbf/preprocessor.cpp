#include "core/logic/qbf/preprocessor.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace gadgetry::qbf {
namespace {

/// Longer lists of clauses are not searched, which keeps the work near linear.
constexpr int mostClausesCompared = 1000;
constexpr int mostClausesResolved = 60;
constexpr int longestResolvent = 40;

}  // namespace

Preprocessor::Preprocessor(const Formula& formula, Budget& budget)
    : store_(formula),
      budget_(budget),

      isInFirstBlock_(formula.names.size() + 1),
      isTouched_(isInFirstBlock_.size()),
      marks_(2 * isInFirstBlock_.size()) {
    if (!formula.prefix.empty()) {
        firstBlock_ = blocksOf(formula.prefix).front();
    }
    for (const Variable variable : firstBlock_.variables) {
        isInFirstBlock_[variable.value] = true;
    }
    // The normal form alone can change the blocks, so the list of rewrites is never left empty.
    store_.joinBlocks();
    rewrites_.push_back({Rewrite::Kind::JoinBlocks});
}

void Preprocessor::touch(const Clause& clause) {
    for (const Literal literal : clause) {
        if (!isTouched_[literal.variable().value]) {
            isTouched_[literal.variable().value] = true;
            touched_.push_back(Literal::of(literal.variable(), true));
        }
    }
}

void Preprocessor::drop(ClauseId id) {
    touch(store_[id]);
    store_.remove(id);
}

/// For a clause that ∃ can always satisfy in the end, by that literal.
void Preprocessor::dropFor(ClauseId id, Literal literal) {
    if (store_.blockOf(literal) == 0 && firstBlock_.quantifier == Quantifier::Exists) {
        Clause outer = store_[id];
        std::erase_if(outer, [this](Literal other) { return store_.blockOf(other) > 0; });
        repairs_.push_back({literal, std::move(outer)});
    }
    drop(id);
}

void Preprocessor::mark(const Clause& clause) {
    ++stamp_;
    for (const Literal literal : clause) {
        marks_[ClauseStore::slotOf(literal)] = stamp_;
    }
}

void Preprocessor::simplify() {
    subsumeWithNewClauses();
    while (!touched_.empty() && !isOver()) {
        std::vector<Literal> variables = std::exchange(touched_, {});
        std::ranges::sort(variables, {}, [this](Literal variable) {
            return std::pair(std::int64_t{store_.count(variable)} * store_.count(!variable),
                             variable);
        });
        for (const Literal variable : variables) {
            isTouched_[variable.dimacs] = false;
            if (store_.occurs(variable) && !isOver() && !budget_.exhausted()) {
                simplifyAt(variable);
                subsumeWithNewClauses();
            }
        }
        if (touched_.empty() && !isOver() && store_.joinBlocks()) {
            rewrites_.push_back({Rewrite::Kind::JoinBlocks});
            for (ClauseId id; id.value < store_.clauseCount(); ++id.value) {
                touch(store_[id]);
            }
        }
    }
}

void Preprocessor::subsumeWithNewClauses() {
    constexpr int clausesPerPoll = 256;
    for (; firstNew_.value < store_.clauseCount() && !isOver(); ++firstNew_.value) {
        if (firstNew_.value % clausesPerPoll == 0 && budget_.exhausted()) {
            return;
        }
        if (store_.isLive(firstNew_)) {
            touch(store_[firstNew_]);
            subsumeWith(firstNew_);
        }
    }
}

/// With a clause of one literal, this is unit propagation.
void Preprocessor::subsumeWith(ClauseId id) {
    const int size = countOf(store_[id]);
    const auto frequency = [this](Literal literal) {
        return store_.count(literal) + store_.count(!literal);
    };
    const Literal rarest = std::ranges::min(store_[id], {}, frequency);
    if (size > 1 && frequency(rarest) > mostClausesCompared) {
        return;
    }
    std::vector<ClauseId> candidates;
    for (const Literal literal : {rarest, !rarest}) {
        for (const ClauseId other : store_.clausesWith(literal)) {
            if (other != id && (store_.signatureOf(id) & ~store_.signatureOf(other)) == 0) {
                candidates.push_back(other);
            }
        }
    }
    mark(store_[id]);
    for (const ClauseId other : candidates) {
        const auto isShared = [this](Literal literal) { return isMarked(literal); };
        const auto isOpposed = [this](Literal literal) { return isMarked(!literal); };
        const auto shared = std::ranges::count_if(store_[other], isShared);
        if (shared == size) {
            rewrites_.push_back({Rewrite::Kind::Subsumed, {}, other, id});
            drop(other);
        } else if (shared == size - 1 && std::ranges::any_of(store_[other], isOpposed)) {
            rewrites_.push_back({Rewrite::Kind::Strengthen, {}, other, id});
            Clause shorter = store_[other];
            std::erase_if(shorter, isOpposed);
            drop(other);
            store_.add(std::move(shorter));
        }
    }
}

void Preprocessor::simplifyAt(Literal variable) {
    for (const Literal literal : {variable, !variable}) {
        if (store_.count(literal) == 0) {
            continue;
        }
        if (!store_.isUniversal(literal)) {
            dropBlocked(literal);
        } else if (store_.count(!literal) == 0) {
            dropPure(literal);
        }
    }
    if (!store_.isUniversal(variable) && store_.occurs(variable) && isWorthEliminating(variable)) {
        eliminate(variable);
    }
}

void Preprocessor::dropPure(Literal literal) {
    rewrites_.push_back({Rewrite::Kind::Pure, literal});
    pure_.push_back(literal);
    for (const ClauseId id : std::vector(store_.clausesWith(literal))) {
        Clause shorter = store_[id];
        std::erase(shorter, literal);
        drop(id);
        store_.add(std::move(shorter));
    }
}

void Preprocessor::dropBlocked(Literal literal) {
    if (store_.count(!literal) > mostClausesResolved) {
        return;
    }
    const std::vector<ClauseId>& opposing = store_.clausesWith(!literal);
    const auto clashes = [&](Literal other) {
        return isMarked(!other) && other != !literal &&
               store_.blockOf(other) <= store_.blockOf(literal);
    };
    for (const ClauseId id : std::vector(store_.clausesWith(literal))) {
        mark(store_[id]);
        const bool isBlocked = std::ranges::all_of(
            opposing, [&](ClauseId other) { return std::ranges::any_of(store_[other], clashes); });
        if (isBlocked) {
            rewrites_.push_back({Rewrite::Kind::Blocked, literal, id});
            dropFor(id, literal);
        }
    }
}

/// It must be set last in each of its clauses, and have no more resolvents than clauses.
bool Preprocessor::isWorthEliminating(Literal variable) {
    const int clauses = store_.count(variable) + store_.count(!variable);
    if (clauses > mostClausesResolved) {
        return false;
    }
    const auto isLater = [&](Literal other) {
        return store_.blockOf(other) > store_.blockOf(variable);
    };
    for (const Literal literal : {variable, !variable}) {
        for (const ClauseId id : store_.clausesWith(literal)) {
            if (std::ranges::any_of(store_[id], isLater)) {
                return false;
            }
        }
    }
    int resolvents = 0;
    for (const ClauseId one : store_.clausesWith(variable)) {
        mark(store_[one]);
        for (const ClauseId other : store_.clausesWith(!variable)) {
            const auto clashes = std::ranges::count_if(
                store_[other], [this](Literal literal) { return isMarked(!literal); });
            const bool isLong = countOf(store_[one]) + countOf(store_[other]) > longestResolvent;
            if (clashes == 1 && (++resolvents > clauses || isLong)) {
                return false;
            }
        }
    }
    return true;
}

void Preprocessor::eliminate(Literal variable) {
    rewrites_.push_back({Rewrite::Kind::Eliminate, variable});
    const std::vector<ClauseId> positive = store_.clausesWith(variable);
    const std::vector<ClauseId> negative = store_.clausesWith(!variable);
    for (const ClauseId one : positive) {
        for (const ClauseId other : negative) {
            Clause resolvent = store_[one];
            resolvent.insert(resolvent.end(), store_[other].begin(), store_[other].end());
            std::erase_if(resolvent, [&](Literal literal) {
                return literal.variable() == variable.variable();
            });
            store_.add(std::move(resolvent));
        }
    }
    for (const ClauseId id : positive) {
        dropFor(id, variable);
    }
    for (const ClauseId id : negative) {
        dropFor(id, !variable);
    }
}

std::vector<Variable> Preprocessor::firstMove(const Formula& rewritten,
                                              const QbfStrategy& strategy) const {
    Assignment values(rewritten.variableCount());
    const std::vector<Variable> chosen = strategy.choose(0, values);
    for (Literal variable{1}; variable.dimacs <= rewritten.variableCount(); ++variable.dimacs) {
        values.set(!variable);
    }
    for (const Variable variable : chosen) {
        values.set(Literal::of(variable, true));
    }
    for (const Clause& falsified : {store_.refuted().value_or(Clause()), pure_}) {
        for (const Literal literal : falsified) {
            values.set(!literal);
        }
    }
    for (const Repair& repair : std::views::reverse(repairs_)) {
        if (values.value(repair.clause) != true) {
            values.set(repair.literal);
        }
    }
    std::vector<Variable> setTrue = firstBlock_.variables;
    std::erase_if(setTrue, [&](Variable variable) { return values.value(variable) != true; });
    return setTrue;
}

}  // namespace gadgetry::qbf
