#pragma once

#include "core/explain/demonstration.hpp"
#include "core/lab/contract_tracker.hpp"

namespace gadgetry {

/// A play in a rig, from its start.
using RigPath = std::vector<PlayGraph::Arc>;

inline RigState endOf(const RigPath& path) {
    return path.empty() ? RigState(0) : path.back().to;
}

inline RigPath continued(RigPath path, const RigPath& more) {
    path.insert(path.end(), more.begin(), more.end());
    return path;
}

/// The plays that a check has explored, followed along the contract.
class RigPlays {
public:
    using Standing = ContractTracker::Standing;

    /// Where play stands after some events of the contract, and a shortest way there.
    struct Pause {
        RigPath path;
        Standing standing;
        /// Where the contract stood before the last of them.
        Standing before;
    };

    /// All but the gadget must outlive it.
    RigPlays(const Gadget& gadget, Rig& rig, const PlayGraph& graph, const Machine& contract,
             Budget& budget);

    Rig& rig() const { return rig_; }

    const PlayGraph& graph() const { return graph_; }

    const Machine& contract() const { return contract_; }

    const Game& game() const { return *still_.game; }

    const EventWords& words() const { return game().workbench()->options().words; }

    Budget& budget() const { return budget_; }

    ContractTracker& tracker() { return tracker_; }

    /// The start, and then one for each event in each standing of the contract, nearest first.
    const std::vector<Pause>& pauses() const { return pauses_; }

    /// Whether the contract has a transition of that name there.
    bool allows(Standing standing, const std::string& event) const;

    /// A shortest way on from a state, over arcs that `passes` takes, up to one that `ends` takes.
    /// With `dropped`, moves that do not count are used too. Empty if there is none.
    RigPath search(RigState from, const std::function<bool(const PlayGraph::Arc&)>& passes,
                   const std::function<bool(const PlayGraph::Arc&)>& ends, bool dropped) const;

    /// A match on the rig's board, at the end of the path. It is the same one each time.
    Match& matchAfter(const RigPath& path);

    /// With `more` moves after the path's own.
    Demonstration show(const RigPath& path, const Line& more = {});

    /// With the attempt's moves, and a last step for the rule that stops it.
    Demonstration show(const RigPath& path, const Attempt& attempt);

private:
    void findPauses();
    std::vector<Line> realise(const RigPath& path) const;

    Rig& rig_;
    const PlayGraph& graph_;
    const Machine& contract_;
    Budget& budget_;
    ContractTracker tracker_;
    NarratedPlay still_;
    std::unique_ptr<Match> match_;
    std::vector<Pause> pauses_;
};

}  // namespace gadgetry
