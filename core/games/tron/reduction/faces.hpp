#pragma once

#include "core/games/tron/reduction/scales.hpp"

namespace gadgetry::tron {

/// One opponent's whole ride: round the border of its face, and then to and fro in a rectangle
/// until it turns into its own trail.
struct Face {
    std::vector<Cell> course;
    /// How many of its cells are the border, and how many of those lie behind it when the race
    /// begins.
    int border = 0;
    int headStart = 0;
};

/// For a connected graph whose locations and paths are the cells of `plan` that are not wall.
std::vector<Face> facesOf(const Board& plan, const tours::SlotLayout& layout, const Scales& scales);

}  // namespace gadgetry::tron
