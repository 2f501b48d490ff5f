#pragma once

#include <memory>
#include <vector>

#include "core/gadget/workbench.hpp"

namespace gadgetry::tumbleweed {

enum class PortKind : std::uint8_t {
    /// The wall at the end of a corridor.
    Line,
    /// An empty dead end, which stands for a territory's first cell.
    Territory,
    /// A cell on which the protocol moves.
    Move
};

PortKind kindOf(const Board& board, const Port& port);
std::vector<Diagnostic> findRigProblems(const Gadget& gadget);

/// The gadget with walls round it. Each line ends in an empty cell, beside which a red and a white
/// stone stand out of the line's sight, so that either side can show a stone there.
Board rigBoardOf(const Gadget& gadget);

/// Plays the race of the reduction. Red's stone shows in a line for nothing, as it comes with a
/// threat elsewhere. White's costs a move, which Red may answer, and which White spends only if no
/// territory is open to it.
std::unique_ptr<Rig> makeRig(const Gadget& gadget, Budget& budget);

}  // namespace gadgetry::tumbleweed
