#pragma once

#include <set>

#include "core/gadget/workbench.hpp"

namespace gadgetry {

/// A machine to show, with the transitions to blame, by their index.
struct Diagram {
    Machine machine;
    std::set<int> faults = {};
};

/// A play on the rig's board that shows a gadget failing.
struct Counterexample {
    Board board;
    Line moves;
    /// The events in words, by the number of moves made when each happens.
    std::map<int, std::string> events;
    /// The number of moves made when the contract is broken. Any after that finish the level.
    int brokenAt = 0;
    /// The same events as they are.
    std::map<int, Event> occurrences = {};
};

/// Events by name, in order.
using EventNames = std::vector<std::string>;

/// An event that the gadget allows in a state of its contract that does not.
struct Breach {
    MachineState state;
    std::string event;

    auto operator<=>(const Breach&) const = default;
};

struct GadgetReport {
    CheckStatus status = CheckStatus::OutOfBudget;
    /// What a pass covers, what is wrong, or why nothing is known.
    Message reason = {};
    Diagram contract = {};
    /// Of the rig that failed, or else of the first.
    Diagram found = {};
    std::set<Breach> breaches = {};
    std::optional<Counterexample> counterexample = {};
    /// The board of that rig, and where the gadget's ports are on it.
    Board rig = Board();
    std::vector<Port> portsInRig = {};
    Selection insideOfRig = {};
    int rigs = 0;
    std::int64_t states = 0;
    /// The fewest events that the gadget allows, of which the contract forbids the last,
    /// without the turnings back that it never names. Empty if there are none.
    EventNames forbidden = {};
    /// Likewise: it allows all but the last, which the contract then demands.
    EventNames missing = {};
};

/// What a gadget does, whatever its contract says, with each turning back that changes what it
/// does next. Fails if it has no rig, or the budget runs out.
Result<Machine> observeGadget(const Workbench& workbench, Gadget gadget, Budget& budget);
/// With its states called 0, 1, 2, …
Machine numbered(Machine machine);

class PlayGraph;

/// Is shown the first rig with all its plays, if that rig has met the contract.
using RigObserver = std::function<void(Rig& rig, const PlayGraph& plays, const Machine& contract)>;

/// Explores the gadget's rigs under the real rules. It passes if it meets its conditions, every
/// sequence of events that they allow is in the contract once the erasable ones that it does not
/// name are erased, every sequence that it demands is achieved by its own events alone, and each
/// side can force the transitions that it owns. Fails, as a Result, on a gadget that cannot be put
/// in a rig.
Result<GadgetReport> checkGadget(const Workbench& workbench, const Gadget& gadget, Budget& budget,
                                 const RigObserver& observe = {});

}  // namespace gadgetry
