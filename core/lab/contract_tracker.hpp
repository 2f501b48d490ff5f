#pragma once

#include "core/lab/play_graph.hpp"

namespace gadgetry {

/// Follows a contract along events. Hidden changes may leave it in several states at once.
class ContractTracker {
public:
    using Standing = Id<struct StandingTag>;

    /// Standing 0 is the start.
    ContractTracker(const Machine& contract, const PlayGraph& graph);

    /// Along the contract's own transitions. Nothing if it has none for the event.
    std::optional<Standing> after(Standing standing, EventId event);
    /// The same, but an erasable event counts as if it had not happened in a state that has no
    /// transition for it.
    std::optional<Standing> afterOrErased(Standing standing, EventId event);
    /// The transitions that the gadget must offer, by their index.
    std::vector<int> dutiesIn(Standing standing) const;

    const std::vector<MachineState>& statesOf(Standing standing) const {
        return standings_[standing.value];
    }

private:
    std::optional<Standing> step(Standing standing, EventId event, bool erases);
    Standing standingOf(std::vector<MachineState> states);

    const Machine& contract_;
    const PlayGraph& graph_;
    std::vector<std::vector<int>> transitionsFrom_;
    std::vector<std::vector<MachineState>> standings_;
    std::map<std::vector<MachineState>, Standing> known_;
    std::map<std::tuple<Standing, EventId, bool>, std::optional<Standing>> steps_;
};

}  // namespace gadgetry
