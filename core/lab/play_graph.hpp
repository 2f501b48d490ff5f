#pragma once

#include <span>

#include "core/gadget/workbench.hpp"
#include "core/search/state_table.hpp"

namespace gadgetry {

using RigState = Id<struct RigStateTag>;
using EventId = Id<struct EventTag>;

/// Every state of a rig that can be reached, with the moves that count: those after which the rig
/// can still be finished and, with two players, those that do not needlessly lose inside the
/// gadget.
class PlayGraph {
public:
    struct Arc {
        RigState to;
        std::optional<EventId> event;
        std::optional<Side> by;
    };

    /// Refuses (see `guarded`) when the budget is spent, as every costly step of the lab does.
    PlayGraph(Rig& rig, Budget& budget);

    /// State 0 is the start.
    int size() const { return countOf(ids_); }

    std::span<const Arc> arcsFrom(RigState state) const;

    /// The legal moves that do not count.
    std::vector<Arc> droppedFrom(RigState state) const;

    const Event& operator[](EventId event) const { return events_[event.value]; }

    int eventCount() const { return countOf(events_); }

    Key keyOf(RigState state) const { return table_.keyOf(ids_[state.value]); }

    /// See Rig::isAtRest.
    bool isAtRest(RigState state) const { return atRest_[state.value]; }

    bool isAlwaysAtRest() const { return alwaysAtRest_; }

    /// Whether play can go on to a state that is both finished and at rest.
    bool canFinishAtRest(RigState state) const { return toRest_[state.value] >= 0; }

    /// The fewest further moves that finish the rig.
    std::vector<Arc> finishFrom(RigState state) const;
    /// The states from which `side` can make the next event a wanted one, if the outside helps.
    /// Without a side, everybody helps.
    std::vector<bool> forcing(std::optional<Side> side,
                              const std::function<bool(const Event&)>& wanted) const;

private:
    void explore(Rig& rig);
    /// `goals` is 0 for each goal and negative elsewhere, and stays so where no goal can be
    /// reached.
    std::vector<int> distancesTo(std::vector<int> goals) const;
    void dropUnsafeMoves(Side side);
    void keepArcs(const std::function<bool(RigState, const Arc&)>& keep);

    Budget& budget_;
    StateTable<RigState> table_;
    std::vector<StateId> ids_;
    std::vector<Event> events_;
    /// The arcs of state n begin at firstArc_[n].
    std::vector<Arc> arcs_;
    std::vector<std::size_t> firstArc_;
    /// In the order of their states.
    std::vector<std::pair<RigState, Arc>> dropped_;
    std::vector<int> toFinish_;
    std::vector<int> toRest_;
    std::vector<bool> atRest_;
    bool alwaysAtRest_ = true;
};

}  // namespace gadgetry
