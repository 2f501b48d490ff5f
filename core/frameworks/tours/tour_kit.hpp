#pragma once

#include "core/frameworks/tours/slot_layout.hpp"
#include "core/gadget/kit.hpp"

/// Viglietta's Metatheorems 1 to 3 in any game on a grid: a planar graph of degree 3 becomes rooms
/// and paths, and the level can be solved exactly if the graph has a Hamiltonian cycle.
namespace gadgetry::tours {

/// Its roles are "start", "location", "path" and "end". Where gravity does not let a path be
/// turned, "shaft" is the one that runs up or down.
struct TourKit {
    Kit kit;
    Edges edges = Edges::Undirected;
    GroundKind corridor = {};
    /// Where a corridor does not run level.
    GroundKind uprightCorridor = {};
    /// The path to the dead end gets a gadget too.
    bool guardsTheEnd = false;
    /// A path's gadget acts on so many cells to each side, if that is more than it takes up.
    int clearance = 0;
    std::map<std::string, int> settings = {};
};

/// Refuses (see `guarded`) a kit that is malformed or lacks a role.
TourKit readTourKit(const Game& game, const Resources& resources, const std::string& name);

}  // namespace gadgetry::tours
