#include "core/games/hive/lab/gates.hpp"

#include <algorithm>

namespace gadgetry::hive {

Gates::Gates(SatSolver& solver, Literal condition)
    : solver_(solver), condition_(condition), truth_(solver.fresh()) {
    solver_.add({truth_});
}

bool Gates::simplify(Clause& clause) const {
    std::erase(clause, !truth_);
    std::ranges::sort(clause);
    clause.erase(std::unique(clause.begin(), clause.end()), clause.end());
    return std::ranges::none_of(clause, [&](Literal literal) {
        return literal == truth_ || std::ranges::binary_search(clause, !literal);
    });
}

Literal Gates::any(std::vector<Literal> inputs) {
    if (!simplify(inputs)) {
        return truth_;
    }
    if (inputs.size() < 2) {
        return inputs.empty() ? !truth_ : inputs.front();
    }
    const auto [known, added] = disjunctions_.try_emplace(inputs);
    if (added) {
        known->second = fresh();
        for (const Literal input : inputs) {
            solver_.add({!input, known->second});
        }
        inputs.push_back(!known->second);
        solver_.add(inputs);
    }
    return known->second;
}

Literal Gates::all(std::vector<Literal> inputs) {
    for (Literal& input : inputs) {
        input = !input;
    }
    return !any(std::move(inputs));
}

Literal Gates::choose(Literal condition, Literal ifTrue, Literal ifFalse) {
    return ifTrue == ifFalse ? ifTrue : any({all({condition, ifTrue}), all({!condition, ifFalse})});
}

void Gates::require(Clause clause) {
    if (simplify(clause) && required_.insert(clause).second) {
        clause.push_back(!condition_);
        solver_.add(clause);
    }
}

void Gates::requireOne(const std::vector<Literal>& options) {
    Literal earlier = constant(false);
    for (const Literal option : options) {
        require({!earlier, !option});
        earlier = any({earlier, option});
    }
    require(options);
}

}  // namespace gadgetry::hive
