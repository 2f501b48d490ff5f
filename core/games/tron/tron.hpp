#pragma once

/// The light cycles of Tron, as in Viglietta, "Gaming is a hard job, but someone has to do it!",
/// section 3.13.
///
/// Each tick every cycle rides one cell, and leaves a trail. One that meets a wall, a trail or
/// another cycle is out, and its trail goes. The player must be the last. The opponents ride
/// straight on, but for the signs that set their courses.

#include "core/frameworks/tiles/tile_game.hpp"

namespace gadgetry::tron {

inline constexpr GroundKind wall(0);
/// An opponent's trail is one of four grounds, by the direction in which it rode on.
inline constexpr GroundKind firstRivalTrail(1);
inline constexpr GroundKind ownTrail(5);
inline constexpr GroundKind grid(6);

inline constexpr PieceKind signPiece(0);
inline constexpr PieceKind cyclePiece(1);
inline constexpr PieceKind rivalPiece(2);

const tiles::TileGame& game();

}  // namespace gadgetry::tron
