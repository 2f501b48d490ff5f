#include <algorithm>
#include <map>

#include "core/base/flood.hpp"
#include "core/logic/qbf/preprocessor.hpp"

namespace gadgetry::qbf {
namespace {

/// A larger block is never expanded.
constexpr int largestBlockExpanded = 8;
/// The literals that an expansion may leave. The last block is worth far more than the others:
/// encodings use it for "at every cell" or "for every input", which the searches would learn case
/// by case, anew in each line of play.
constexpr std::int64_t mostLiteralsForLastBlock = 1'200'000;
constexpr std::int64_t mostLiteralsForOthers = 50'000;

}  // namespace

Preprocessor::Scope Preprocessor::scopeOf(Literal universal) {
    Scope scope;
    std::vector<bool> isMet(store_.clauseCount());
    mark({});
    Flood<Literal> flood = {universal};
    const auto meet = [&](ClauseId id) {
        isMet[id.value] = true;
        scope.clauses.push_back(id);
        scope.growth += countOf(store_[id]);
        for (const Literal literal : store_[id]) {
            const Literal variable = Literal::of(literal.variable(), true);
            if (variable == universal) {
                scope.growth -= countOf(store_[id]);
            } else if (!store_.isUniversal(variable) && !isMarked(variable) &&
                       store_.blockOf(variable) > store_.blockOf(universal)) {
                marks_[ClauseStore::slotOf(variable)] = stamp_;
                flood.add(variable);
            }
        }
    };
    for (const Literal variable : flood) {
        for (const Literal literal : {variable, !variable}) {
            for (const ClauseId id : store_.clausesWith(literal)) {
                if (!isMet[id.value]) {
                    meet(id);
                }
            }
        }
    }
    scope.variables.assign(flood.reached().begin() + 1, flood.reached().end());
    return scope;
}

/// A variable of a small block, the later blocks first. A block is only begun if all of it is
/// likely to fit, since it is the loss of a whole block that makes a formula easier.
std::optional<Literal> Preprocessor::nextToExpand(int lastBlock) {
    std::map<int, std::vector<Literal>, std::greater<>> blocks;
    for (Literal variable{1}; variable.dimacs <= store_.variableCount(); ++variable.dimacs) {
        // The first block's values are a part of the answer.
        if (store_.isUniversal(variable) && store_.occurs(variable) &&
            !isInFirstBlock_[variable.dimacs]) {
            blocks[store_.blockOf(variable)].push_back(variable);
        }
    }

    for (const auto& [block, variables] : blocks) {
        if (countOf(variables) > largestBlockExpanded || budget_.exhausted()) {
            continue;
        }
        const Literal busiest = std::ranges::max(variables, {}, [this](Literal variable) {
            return store_.count(variable) + store_.count(!variable);
        });
        const std::int64_t copies = (std::int64_t{1} << variables.size()) - 1;

        const std::int64_t most =
            block == lastBlock ? mostLiteralsForLastBlock : mostLiteralsForOthers;
        if (store_.literalCount() + scopeOf(busiest).growth * copies <= most) {
            return busiest;
        }
    }
    return std::nullopt;
}

void Preprocessor::expand() {
    int lastBlock = 0;
    for (Literal variable{1}; variable.dimacs <= store_.variableCount(); ++variable.dimacs) {
        if (store_.isUniversal(variable) && store_.occurs(variable)) {
            lastBlock = std::max(lastBlock, store_.blockOf(variable));
        }
    }
    while (!isOver()) {
        const std::optional<Literal> universal = nextToExpand(lastBlock);
        if (!universal) {
            break;
        }
        expandAt(*universal);
        simplify();
    }
}

/// The variables in scope stand for the case that the universal one is false, and their copies for
/// the other.
void Preprocessor::expandAt(Literal universal) {
    rewrites_.push_back({Rewrite::Kind::Expand, universal});
    Scope scope = scopeOf(universal);
    std::ranges::sort(scope.clauses);
    std::ranges::sort(scope.variables);
    std::vector<Literal> copies(store_.variableCount() + 1);
    for (const Literal variable : scope.variables) {
        copies[variable.dimacs] = store_.copyOf(variable);
    }
    isTouched_.resize(store_.variableCount() + 1);
    isInFirstBlock_.resize(isTouched_.size());
    marks_.resize(2 * isTouched_.size());

    for (const ClauseId id : scope.clauses) {
        Clause clause = store_[id];
        if (std::erase(clause, universal) > 0) {
            drop(id);
            store_.add(std::move(clause));
            continue;
        }
        if (std::erase(clause, !universal) > 0) {
            drop(id);
        }
        for (Literal& literal : clause) {
            if (const Literal copy = copies[literal.variable().value]; copy != Literal()) {
                literal = literal.positive() ? copy : !copy;
            }
        }
        store_.add(std::move(clause));
    }
}

}  // namespace gadgetry::qbf
