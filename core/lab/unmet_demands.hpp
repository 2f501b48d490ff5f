#pragma once

#include <set>

#include "core/lab/contract_tracker.hpp"

namespace gadgetry {

/// A transition that the contract demands after some events, and that no play has next.
struct UnmetDemand {
    std::vector<EventId> after;
    int transition = 0;
    /// The erasable events that would have to come first, if any make it possible.
    std::vector<EventId> detour = {};
    /// Some plays have it, but none that comes to rest.
    bool isRestless = false;
};

struct UnmetDemands {
    /// The one after the fewest events.
    std::optional<UnmetDemand> first;
    std::set<int> transitions;
};

/// Walks every sequence of the contract that the rig has. Nothing is erased on the way, so each
/// must be achieved by its own events alone.
UnmetDemands findUnmetDemands(const PlayGraph& graph, const Machine& contract,
                              ContractTracker& tracker, Budget& budget);

}  // namespace gadgetry
