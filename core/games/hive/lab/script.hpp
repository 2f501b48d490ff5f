#pragma once

#include "core/gadget/contract.hpp"

namespace gadgetry::hive {

/// A contract unfolded into the plays that a gadget must offer. A rig has one Grasshopper for each
/// way in, so they are finitely many.
struct Script {
    /// One way in which a trip may go on after its landing.
    struct Branch {
        std::string event;
        int tempo = 1;
        /// Either the port by which the last move leaves and the rest that follows, or the winner.
        std::string exit = {};
        int next = 0;
        std::optional<Side> winner = {};
    };

    struct Trip {
        /// Empty if it begins unprompted.
        std::string entry;
        /// Who makes the first move inside.
        Side mover = Side::First;
        /// That move chooses among them.
        std::vector<Branch> branches = {};
    };

    /// The gadget at rest after these events.
    struct Rest {
        std::vector<std::string> events = {};
        std::vector<Trip> trips = {};
    };

    /// Each comes after the one that leads to it.
    std::vector<Rest> rests;
    std::set<std::string> entries;
};

/// Where the contract leaves a choice, the script has its duties, or else the first thing that it
/// allows, and one move where it names no tempo. Nothing if a Grasshopper must pass right through,
/// a trip may both end and go on, or the script would be long.
std::optional<Script> scriptOf(const Machine& contract, const Interface& ports);

}  // namespace gadgetry::hive
