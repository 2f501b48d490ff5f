#pragma once

#include <span>

#include "core/lab/workbench.hpp"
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

    const Event& operator[](EventId event) const { return events_[event.value]; }

    Key keyOf(RigState state) const { return table_.keyOf(ids_[state.value]); }

    bool canFinish() const { return toFinish_.front() >= 0; }

    /// The fewest further moves that finish the rig.
    std::vector<Arc> finishFrom(RigState state) const;
    /// The states from which `side` can make the next event a wanted one, if the outside helps.
    /// Without a side, everybody helps.
    std::vector<bool> forcing(std::optional<Side> side,
                              const std::function<bool(const Event&)>& wanted) const;

private:
    void explore(Rig& rig);
    void measureFinishes();
    void dropUnsafeMoves(Side side);
    void keepArcs(const std::function<bool(RigState, const Arc&)>& keep);

    Budget& budget_;
    StateTable<RigState> table_;
    std::vector<StateId> ids_;
    std::vector<Event> events_;
    /// The arcs of state n begin at firstArc_[n].
    std::vector<Arc> arcs_;
    std::vector<std::size_t> firstArc_;
    std::vector<int> toFinish_;
};

}  // namespace gadgetry
