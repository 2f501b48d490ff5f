#pragma once

#include <set>

#include "core/lab/play_graph.hpp"

namespace gadgetry {

enum class Plays : std::uint8_t {
    /// All that a cheat may use.
    All,
    /// Those that come to rest after each event and at the finish, as a demanded play must.
    Resting
};

/// The subset construction, made as far as it is asked for: a set is all the states of a rig that
/// the same events can lead to. Set 0 is the start.
class StateSets {
public:
    /// The `erased` events count as silent moves.
    StateSets(const PlayGraph& graph, Plays plays, const std::set<EventId>& erased, Budget& budget);

    int size() const { return countOf(sets_); }

    /// Those for which `after` may have an answer.
    std::vector<EventId> eventsFrom(MachineState set) const;
    std::optional<MachineState> after(MachineState set, EventId event);

private:
    bool isSilent(const PlayGraph::Arc& arc) const {
        return !arc.event || erased_[arc.event->value];
    }

    std::vector<RigState> silentClosure(const std::vector<RigState>& first);
    MachineState setOf(std::vector<RigState> states);

    const PlayGraph& graph_;
    bool resting_;
    std::vector<bool> erased_;
    Budget& budget_;
    /// All false between closures.
    std::vector<bool> seen_;
    std::map<std::vector<RigState>, MachineState> known_;
    /// For each set, where each event arrives.
    std::vector<std::map<EventId, std::vector<RigState>>> sets_;
    std::map<std::pair<MachineState, EventId>, std::optional<MachineState>> steps_;
};

}  // namespace gadgetry
