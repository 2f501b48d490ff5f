#pragma once

/// Skweek, as in Viglietta, "Gaming is a hard job, but someone has to do it!", section 3.11.
///
/// The ball of fur must step on every blue tile, which paints it pink. On ice it slides on until
/// another tile or a wall stops it. A cracked tile is blue too, and leaves a deadly hole behind.

#include "core/frameworks/tiles/tile_game.hpp"

namespace gadgetry::skweek {

inline constexpr GroundKind wall(0);
inline constexpr GroundKind blue(1);
inline constexpr GroundKind cracked(2);
inline constexpr GroundKind ice(3);
inline constexpr GroundKind hole(4);
inline constexpr GroundKind pink(5);

inline constexpr PieceKind furballPiece(0);

const tiles::TileGame& game();

}  // namespace gadgetry::skweek
