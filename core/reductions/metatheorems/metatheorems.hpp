#pragma once

#include <cstdint>
#include <memory>

#include "core/trace/reduction.hpp"

/// The metatheorems of Viglietta, "Gaming is a hard job, but someone has to do it!", section 2,
/// but for 4c, which is in reductions/plates. docs/metatheorems.md lists where we depart from it.
namespace gadgetry::meta {

/// What makes the avatar tour a graph.
enum class Tour : std::uint8_t {
    SingleUse,
    TokensA,
    TokensB,
    TokensC,
    KeysA,
    KeysB,
    KeysC,
    /// Single-use paths, and a plate or button in each location for a door before the exit.
    Plates,
    Buttons
};

/// From Hamiltonian cycle on planar graphs of degree 3, which are directed for the keys.
std::shared_ptr<const Reduction> tourMaze(Tour tour);

enum class Trigger : std::uint8_t { Plate, Button };

/// From monotone circuit value: Metatheorems 4a and 5a.
std::shared_ptr<const Reduction> circuitMaze(Trigger trigger);

enum class Replacement : std::uint8_t { SingleUseByPlates, SingleUseByButtons, PlateByButtons };

/// From a maze to one with a gadget for each such cell, which must lie in a straight corridor.
std::shared_ptr<const Reduction> replacing(Replacement replacement);

/// Random sources, with and without a cycle. A graph has at least 4 nodes, and at most `size`
/// if that is more. An undirected one can lack a cycle only from 10 nodes on.
Board randomCubicPlanar(std::uint64_t seed, int size);
Board randomPlanarDigraph(std::uint64_t seed, int size);

Board tetrahedronGraph();
Board prismGraph();
Board directedPrism();
Board majorityCircuit();

}  // namespace gadgetry::meta
