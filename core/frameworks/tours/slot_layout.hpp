#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/frameworks/tours/spacing.hpp"

namespace gadgetry::tours {

using LocationId = Id<struct LocationTag>;

/// The room that a game needs for its gadgets.
struct SlotSizes {
    /// A location is a square with this many cells on each side of its centre.
    int locationRadius = 0;
    Reach path;
    Reach exitPath;
    /// For a path that runs up or down, if gravity makes that another gadget.
    std::optional<Reach> uprightPath = {};
};

/// A graph drawn in straight corridors, with an empty slot for each node and each edge. It names no
/// game: a route digs the corridors and fills the slots.
///
/// The first location is the start. The last is no node of the graph: it is the exit, which hangs
/// on the start by the last path. Both of those have the start's node as their source.
struct SlotLayout {
    struct Location {
        ElementId source;
        std::string name;
        Cell centre;
    };

    struct Path {
        ElementId source;
        LocationId from;
        LocationId to;
        /// From centre to centre, cell by cell.
        std::vector<Cell> cells;
        /// The slot's centre, and the direction in which `cells` runs through it.
        Cell slot;
        Direction heading;
    };

    Extent extent;
    std::vector<Location> locations;
    std::vector<Path> paths;

    const Location& operator[](LocationId id) const { return locations[id.value]; }

    LocationId exit() const { return LocationId(countOf(locations) - 1); }

    int nodeCount() const { return countOf(locations) - 1; }
};

enum class Edges : std::uint8_t { Undirected, Directed };

/// Why the graph is no source for Metatheorems 1 to 3, with the nodes or edges to blame.
std::optional<Diagnostic> objectionToTour(const Board& graph, Edges edges, Budget& budget);

/// For a graph without objection. Refuses (see `guarded`) when the budget is spent.
SlotLayout layOutSlots(const Board& graph, const SlotSizes& sizes, Budget& budget);

/// The same without slots for the paths, on a square lattice. `pitchFor` is told how many of the
/// lattice's edges the paths take. Past the last location and path, the board goes on for a pitch.
SlotLayout layOutOnLattice(const Board& graph, const std::function<int(int)>& pitchFor, int margin,
                           Budget& budget);

}  // namespace gadgetry::tours
