#pragma once

#include "core/completion/freedom.hpp"
#include "core/lab/gadget.hpp"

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

/// A demand beyond the contract, which the user can switch on.
struct Condition {
    /// As files spell it.
    std::string key;
    Message name;
    Message help;
    /// What a gadget that does not meet it is told.
    Message refutation;
    std::function<bool(const Gadget&)> isMet;
};

/// Pieces, stones, nodes, edges and, on a grid, the cells that are not solid. Wires count nothing.
int sizeOf(const Board& board, const Palette& palette);

}  // namespace gadgetry::completion
