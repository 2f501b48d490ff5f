#pragma once

#include <array>

#include "core/games/hive/reduction/network.hpp"
#include "core/games/hive/reduction/reading_order.hpp"

namespace gadgetry::hive::layout {

/// The stations that a variable's diamond has become. Only the captions need to know them.
struct Diamond {
    struct Branch {
        /// The literal that is true if play comes this way.
        std::string literal = {};
        /// The join at which the claims of that literal come in, if there are any.
        std::optional<int> test = {};
    };

    int chooser = 0;
    /// All joins in the variable's colour, and the one where its branches meet.
    std::vector<int> joins = {};
    int merge = 0;
    /// True first.
    std::array<Branch, 2> branches = {};
};

/// In the order of the prefix. None in a graph that was not made from a formula.
std::vector<Diamond> findDiamonds(const Board& graph, const Network& network);

/// Whether the node of a formula's graph is where a clause is picked, or a link of its chain.
bool picksClause(const Node& node);

/// Nothing for a graph that is not as a formula's.
std::optional<ReadingOrder> readingOrderOf(const Board& graph, const Network& network);

}  // namespace gadgetry::hive::layout
