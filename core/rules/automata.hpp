#pragma once

#include <utility>
#include <vector>

#include "core/base/id.hpp"

namespace gadgetry {

/// A part of a puzzle, or the union of two regions. The parts are numbered first.
using RegionId = Id<struct AutomataRegionTag>;
using JointEventId = Id<struct AutomataEventTag>;
/// A state of a part, or a class of states of a larger region.
using LocalState = Id<struct AutomataStateTag>;

/// A puzzle as small parts, each with a few states, that act together in events. It is solved when
/// every part is in a goal state at once.
struct Automata {
    struct Part {
        /// By state.
        std::vector<bool> isGoal;
        LocalState start = {};
    };

    /// An event needs each part that has a role in it to make one of these steps.
    struct Role {
        RegionId part;
        std::vector<std::pair<LocalState, LocalState>> steps;
    };

    std::vector<Part> parts = {};
    /// No part has two roles in one event.
    std::vector<std::vector<Role>> events = {};
};

/// A way to make other Automata, which are easier to solve and have far fewer states.
///
/// Each group of parts is explored exactly, with all help from outside, and the plays that can no
/// longer bring it to its goal are dropped. The group is then one new part. Its states are what is
/// left of its own once only each old part's coarse state is told, in lexicographic order. An event
/// is known only by the coarse states that it changes. Groups may overlap.
struct Coarsening {
    std::vector<std::vector<RegionId>> groups = {};
    /// By part and state.
    std::vector<std::vector<LocalState>> coarse = {};
};

/// That some Automata cannot be solved, as a decision diagram in the shape of a tree. Each union
/// lists the pairs of states that its halves can be in, and sorts them into classes, which are its
/// own states. The start of the last union is hopeless.
struct RegionProof {
    /// The class of the pairs from which the union cannot reach its goal, whatever help it gets.
    static constexpr LocalState hopeless{-1};

    struct Pair {
        LocalState left;
        LocalState right;
        LocalState joint;
    };

    struct Union {
        RegionId left;
        RegionId right;
        /// The start comes first.
        std::vector<Pair> pairs = {};
    };

    std::vector<Union> unions = {};
};

}  // namespace gadgetry
