#pragma once

#include "core/board/board.hpp"
#include "core/logic/formula.hpp"

namespace gadgetry {

/// On a variable that has a value, with variant 1 for true.
inline constexpr PieceKind valuePiece(0);
/// On a clause or a literal that a player has picked.
inline constexpr PieceKind pickPiece(1);

Board boardOf(Formula formula);
Assignment assignmentOf(const Board& board);

}  // namespace gadgetry
