#pragma once

#include "core/lab/play_graph.hpp"

namespace gadgetry {

/// The smallest deterministic machine with the same sequences of events as a rig. State 0 is first.
using Behaviour = std::vector<std::map<EventId, MachineState>>;

Behaviour behaviourOf(const PlayGraph& graph, Budget& budget);

/// Follows a contract along events. Hidden changes may leave it in several states at once.
class ContractTracker {
public:
    using Standing = Id<struct StandingTag>;

    /// Standing 0 is the start.
    ContractTracker(const Machine& contract, const PlayGraph& graph);

    /// Nothing if the contract forbids the event.
    std::optional<Standing> after(Standing standing, EventId event);
    /// The transitions that the gadget must offer, by their index.
    std::vector<int> dutiesIn(Standing standing) const;

    const std::vector<MachineState>& statesOf(Standing standing) const {
        return standings_[standing.value];
    }

private:
    Standing standingOf(std::vector<MachineState> states);

    const Machine& contract_;
    const PlayGraph& graph_;
    std::vector<std::vector<int>> transitionsFrom_;
    std::vector<std::vector<MachineState>> standings_;
    std::map<std::vector<MachineState>, Standing> known_;
    std::map<std::pair<Standing, EventId>, std::optional<Standing>> steps_;
};

}  // namespace gadgetry
