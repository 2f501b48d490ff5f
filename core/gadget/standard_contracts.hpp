#pragma once

#include "core/gadget/contract.hpp"

namespace gadgetry {

struct StandardEntry {
    StandardContract contract;
    /// As files spell it.
    std::string_view id;
    Message name;
    /// What it demands. %1 and so on are the ways and then the signals.
    Message demands;
    int ways = 0;
    int switches = 0;
};

/// In the order of the enumeration.
const std::vector<StandardEntry>& standardContracts();
const StandardEntry& entryOf(StandardContract contract);

/// The rule or the machine for these ports. Refuses (see `guarded`) the wrong number of them.
Contract spellOut(StandardContract contract, const Interface& ports);
/// What the contract demands of these ports, in words.
Message describe(StandardContract contract, const Interface& ports);

}  // namespace gadgetry
