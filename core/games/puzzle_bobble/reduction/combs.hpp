#pragma once

#include <optional>
#include <vector>

#include "core/logic/formula.hpp"

namespace gadgetry::bobble {

/// A clause, drawn as a bar beside the line of variables with a leg to each of its own.
struct Comb {
    struct Leg {
        /// The variable's place on the line.
        int rank = 0;
        /// The literal's place in the clause.
        int place = 0;
        bool positive = true;
    };

    int clause = 0;
    /// By rank, one for each variable.
    std::vector<Leg> legs;
    bool onTheRight = false;
    /// How many combs lie one within the other between it and the line.
    int depth = 0;

    int span() const { return legs.back().rank - legs.front().rank; }
};

/// Empty clauses, and those that always hold, get none. A comb comes after all that lie within it.
/// Nothing if two would have to cross.
std::optional<std::vector<Comb>> combsOf(const Cnf& cnf, const std::vector<Binding>& order);

}  // namespace gadgetry::bobble
