#pragma once

#include <cstdint>
#include <memory>

#include "core/games/maze/maze.hpp"
#include "core/trace/route.hpp"

/// The metatheorems of Viglietta, "Gaming is a hard job, but someone has to do it!", section 2.
/// Each takes the name of its kit. docs/metatheorems.md lists where we depart from the paper.
namespace gadgetry::maze {

/// What lies between the start and the exit of a tour, and so makes the avatar tour the graph.
enum class ExitPrice : std::uint8_t {
    /// The way can be walked once.
    SingleUse,
    /// It costs one token, or leads one way; what pays for the paths lies in the locations.
    OneFound,
    /// The same, but the avatar sets out with all that it needs.
    OneInStock,
    /// It costs a token or a key for each node.
    Savings,
    /// It has a door for each location, which only the plate or button there opens.
    Doors
};

/// From Hamiltonian cycle on planar graphs of degree 3, which are directed for the keys.
std::shared_ptr<const Reduction> tourMaze(const std::string& kit, ExitPrice price);

/// From monotone circuit value: Metatheorems 4a and 5a.
std::shared_ptr<const Reduction> circuitMaze(const std::string& kit);

/// From a maze to one with a gadget for each such cell, which must lie in a straight corridor.
std::shared_ptr<const Reduction> replacing(Thing thing, const std::string& kit);

/// From any formula to a maze of plates and doors: Metatheorem 4c.
Stages platesStages(const std::string& kit = "plates");

}  // namespace gadgetry::maze
