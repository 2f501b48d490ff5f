#pragma once

#include "core/gadget/freedom.hpp"
#include "core/gadget/gadget.hpp"

namespace gadgetry::completion {

inline constexpr int mostFreeCells = 400;
inline constexpr int mostFreeNodes = 40;
inline constexpr int mostWires = 10000;

/// A gadget to complete.
struct Task {
    Gadget gadget;
    Freedom freedom;
    /// A bound on `sizeOf` the result.
    std::optional<int> largest = {};
    /// Each free element may also keep what is drawn on it, whatever is allowed.
    bool mayKeep = false;
};

/// Pieces, stones, nodes, edges and, on a grid, the cells that are not solid. Wires count nothing.
int sizeOf(const Board& board, const Palette& palette);

}  // namespace gadgetry::completion
