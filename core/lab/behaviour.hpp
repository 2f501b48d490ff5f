#pragma once

#include "core/lab/state_sets.hpp"

namespace gadgetry {

/// The smallest deterministic machine with the same sequences of events as a rig. State 0 is first.
using Behaviour = std::vector<std::map<EventId, MachineState>>;

/// The `erased` events count as silent moves. Each turning back that stays in can multiply the
/// work.
Behaviour behaviourOf(const PlayGraph& graph, const std::set<EventId>& erased, Budget& budget);

/// A behaviour as it is shown, without the erasable events that change nothing.
struct ShownBehaviour {
    Behaviour behaviour;
    /// For each state of the whole behaviour, the one that stands for it.
    std::vector<MachineState> stateOf;
};

ShownBehaviour withoutIdleEvents(const Behaviour& whole, const PlayGraph& graph, Budget& budget);

}  // namespace gadgetry
