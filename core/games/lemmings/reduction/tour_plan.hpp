#pragma once

#include "core/frameworks/tours/slot_layout.hpp"
#include "core/games/lemmings/reduction/parts.hpp"

namespace gadgetry::lemmings {

/// Where everything goes. The first node is alone on one side of an edge: that is its only way in,
/// or its only way out, and so lies on every Hamiltonian cycle. This edge is cut. Its first half
/// leads to one more location, the end, and its second half is where the avatar starts.
struct TourPlan {
    struct Location {
        ElementId source;
        std::string name;
        Cell corner;
        Room room = {};
    };

    struct Passage {
        ElementId source;
        tours::LocationId from;
        tours::LocationId to;
        /// In the wall of the location that it leaves.
        Cell door;
        std::vector<Cell> corners;
    };

    Extent extent;
    /// The nodes, and then the end.
    std::vector<Location> locations;
    /// The edges, and then the second half of the one that is cut.
    std::vector<Passage> passages;

    const Location& operator[](tours::LocationId id) const { return locations[id.value]; }

    int nodeCount() const { return countOf(locations) - 1; }

    tours::LocationId end() const { return tours::LocationId(nodeCount()); }

    const Passage& opening() const { return passages.back(); }
};

/// For a graph without objection. Refuses (see `guarded`) when the budget is spent.
TourPlan planTour(const Board& graph, Budget& budget);

}  // namespace gadgetry::lemmings
