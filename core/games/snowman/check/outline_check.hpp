#pragma once

#include <map>

#include "core/games/snowman/check/plain_level.hpp"
#include "core/games/snowman/check/zone_proof.hpp"

namespace gadgetry::snowman {

/// A zone of a level as the checker has found it.
struct PlainZone {
    /// Sorted.
    std::vector<int> cells;
    std::map<int, PortId> gates = {};
    PlainLevel::Layout start = {};
    bool holdsPlayer = false;
};

/// Plays every sequence of visits to the zone. Whenever one finishes it, the outline must be able
/// to follow to a goal state. Refuses (see `guarded`) if it cannot, and when the budget is spent.
void checkOutline(const PlainLevel& level, const PlainZone& zone, const ZoneOutline& outline,
                  Budget& budget);

}  // namespace gadgetry::snowman
