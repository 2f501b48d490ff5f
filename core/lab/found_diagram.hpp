#pragma once

#include "core/lab/behaviour.hpp"
#include "core/lab/contract_tracker.hpp"
#include "core/lab/gadget_check.hpp"

namespace gadgetry {

/// What a rig does, held against its contract.
struct FoundDiagram {
    /// Its states are named after the contract's, and its faults are what the contract forbids.
    Diagram diagram;
    /// The fewest events of which the last is forbidden.
    std::optional<std::vector<EventId>> forbidden;
    std::set<Breach> breaches = {};
};

/// Without the turnings back that change nothing. Its states have no names.
Machine drawBehaviour(const Behaviour& behaviour, const PlayGraph& graph, Budget& budget);

FoundDiagram drawFound(const Behaviour& behaviour, const PlayGraph& graph, const Machine& contract,
                       ContractTracker& tracker, Budget& budget);

}  // namespace gadgetry
