#pragma once

#include "core/reductions/lemmings/parts.hpp"
#include "core/reductions/metatheorems/slot_layout.hpp"

namespace gadgetry::lemmings {

/// Where everything goes. The first node is alone on one side of an edge: that is its only way in,
/// or its only way out, and so lies on every Hamiltonian cycle. This edge is cut. Its first half
/// leads to one more location, the end, and its second half is where the avatar starts.
struct TribePlan {
    struct Location {
        ElementId source;
        std::string name;
        Cell corner;
        Room room = {};
    };

    struct Passage {
        ElementId source;
        meta::LocationId from;
        meta::LocationId to;
        /// In the wall of the location that it leaves.
        Cell door;
        std::vector<Cell> corners;
    };

    Extent extent;
    /// The nodes, and then the end.
    std::vector<Location> locations;
    /// The edges, and then the second half of the one that is cut.
    std::vector<Passage> passages;

    const Location& operator[](meta::LocationId id) const { return locations[id.value]; }

    int nodeCount() const { return countOf(locations) - 1; }

    meta::LocationId end() const { return meta::LocationId(nodeCount()); }

    const Passage& opening() const { return passages.back(); }
};

/// For a graph without objection. Refuses (see `guarded`) when the budget is spent.
TribePlan planTribe(const Board& graph, Budget& budget);

}  // namespace gadgetry::lemmings
