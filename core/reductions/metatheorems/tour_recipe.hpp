#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/games/maze/maze.hpp"
#include "core/reductions/metatheorems/metatheorems.hpp"
#include "core/reductions/metatheorems/slot_layout.hpp"

namespace gadgetry::meta {

/// How one metatheorem fills the slots of a maze.
struct TourRecipe {
    Edges edges = Edges::Undirected;
    std::string pathGadget = {};
    int roomRadius = 1;
    /// What lies in a location, and in the first one. A plate or button opens one door of the
    /// exit's path.
    std::vector<maze::Thing> location = {};
    std::vector<maze::Thing> start = {};
    /// In a row, from the start to the exit.
    std::vector<maze::Thing> exitPath = {};
    std::map<std::string, int> settings = {};

    Message locationCaption = {};
    Message pathCaption = {};
    /// Why the exit can be reached exactly if there is a Hamiltonian cycle.
    Message exitCaption = {};
};

TourRecipe recipeFor(Tour tour, int nodes);

}  // namespace gadgetry::meta
