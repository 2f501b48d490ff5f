#pragma once

/// Boulder Dash, as in Viglietta, "Gaming is a hard job, but someone has to do it!", section 3.1.
///
/// The miner walks in four directions, digs through dirt, takes diamonds, and pushes a boulder
/// sideways into an empty cell. Boulders and diamonds fall, and roll off walls and each other where
/// there is room beside and below, to the left first. One that lands on the miner kills him. All
/// comes to rest after each move, the lowest thing first. With every diamond taken, the exit wins.

#include "core/frameworks/tiles/tile_game.hpp"

namespace gadgetry::boulders {

inline constexpr GroundKind wall(0);
inline constexpr GroundKind cave(1);

inline constexpr PieceKind minerPiece(0);
inline constexpr PieceKind dirtPiece(1);
inline constexpr PieceKind boulderPiece(2);
inline constexpr PieceKind diamondPiece(3);
inline constexpr PieceKind exitPiece(4);

const tiles::TileGame& game();

}  // namespace gadgetry::boulders
