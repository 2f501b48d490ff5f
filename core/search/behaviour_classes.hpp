#pragma once

#include <compare>
#include <vector>

#include "core/base/budget.hpp"
#include "core/rules/automata.hpp"

namespace gadgetry {

/// What a region can do, if those outside it always play along.
struct RegionBehaviour {
    /// Stands for each event in which nobody outside has a role.
    static constexpr JointEventId unseen{-1};

    struct Step {
        JointEventId event;
        LocalState to;

        auto operator<=>(const Step&) const = default;
    };

    /// Both by state.
    std::vector<std::vector<Step>> steps = {};
    std::vector<bool> isGoal = {};
};

/// 0 for each state that reaches a goal, and RegionProof::hopeless for the others.
std::vector<LocalState> hopesOf(const RegionBehaviour& behaviour);

/// A class for each state, numbered from 0, or RegionProof::hopeless if it reaches no goal. States
/// share a class if unseen steps lead from each to the other, or if nobody outside can tell them
/// apart (they are bisimilar). Refuses (see `guarded`) when the budget is spent.
std::vector<LocalState> classesOf(const RegionBehaviour& behaviour, Budget& budget);

/// The behaviour of the classes, with the steps of each in order.
RegionBehaviour quotientOf(const RegionBehaviour& behaviour,
                           const std::vector<LocalState>& classes);

}  // namespace gadgetry
