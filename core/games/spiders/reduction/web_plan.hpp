#pragma once

#include "core/games/spiders/reduction/reduction.hpp"
#include "core/logic/dnf.hpp"

namespace gadgetry::spiders {

/// A literal's side of the web: twice the place of its variable in the prefix, plus 1 if negated.
using Lane = Id<struct LaneTag>;

inline Lane laneOf(int row, bool value) {
    return Lane(2 * row + (value ? 0 : 1));
}

/// The numbers of Theorem 4 for one formula.
struct WebPlan {
    struct Leg {
        /// Of the literal's complement: a spider comes that way if the literal is false.
        Lane lane;
        /// The literal's place in its term.
        int place = 0;
    };

    explicit WebPlan(const Formula& dnf);

    int rows() const { return countOf(prefix); }

    int terms() const { return countOf(legs); }

    int pieces() const { return terms() - 1; }

    int roadLength(int row) const { return 3 * (rows() - row) - 2; }

    /// The turns by which the f gadgets are due.
    std::vector<int> deadlines(WebTiming timing) const;

    std::int64_t threadCount(WebTiming timing) const;
    /// An upper bound on the board's nodes and edges.
    std::int64_t elementCount() const;

    /// A formula without variables gets the universal variable 0.
    std::vector<Binding> prefix;
    /// By term. A formula without terms gets one that is never true.
    std::vector<std::vector<Leg>> legs;
};

std::string termText(const Formula& formula, const Term& term);

}  // namespace gadgetry::spiders
