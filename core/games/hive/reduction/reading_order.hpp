#pragma once

#include <array>
#include <optional>
#include <set>
#include <vector>

#include "core/games/hive/reduction/network.hpp"

namespace gadgetry::hive::layout {

/// The stations and passages of a formula's network, in the order of the formula.
struct ReadingOrder {
    /// The way on which the claims of one literal come back to its tester.
    struct Lane {
        /// Nearest to the tester first: the passages that come from the clauses.
        std::vector<int> claims = {};
        /// For each claim but the last, where it joins the lane, and the passage that leads on.
        std::vector<int> joins = {};
        std::vector<int> stretches = {};
        /// The passage from a cap, if nothing claims the literal and its tester needs one.
        std::optional<int> capped = {};
    };

    struct Variable {
        /// A chooser, or a quantifier with a Spider.
        int station = 0;
        /// Where a chooser's branches meet.
        std::optional<int> merge = {};
        /// The passage that arrives, and the one that leaves.
        std::optional<int> approach = {};
        int onward = 0;
        /// True first. A chooser's branch is one passage, or two with a test join between them.
        std::array<std::vector<int>, 2> branches = {};
        std::array<Lane, 2> lanes = {};
    };

    struct Clause {
        /// The chooser that offers it. The last clause has none.
        std::optional<int> picker = {};
        /// To its picker, and from there to its first chooser.
        std::optional<int> toPicker = {};
        /// The passages into its choosers, in their order.
        std::vector<int> toChoosers = {};
        /// One for each literal. An empty clause has one, which ends in a stop.
        std::vector<int> claims = {};
    };

    std::vector<Variable> variables;
    std::vector<Clause> clauses;
};

/// `variables` need only their stations and merges. Nothing if the network has any other shape than
/// a formula's, as that of an edited graph may.
std::optional<ReadingOrder> readingOrderOf(const Network& network,
                                           std::vector<ReadingOrder::Variable> variables,
                                           const std::set<int>& pickers);

}  // namespace gadgetry::hive::layout
