#pragma once

/// Pipe Mania, as in Viglietta, "Gaming is a hard job, but someone has to do it!", section 3.8.
///
/// The player can overwrite pieces until the right one comes, so here he simply lays the pipe, tile
/// by tile, from the source. It may cross a straight piece of itself, and that tile then counts
/// twice. The level is solved when the pipe has the required length.

#include "core/frameworks/tiles/tile_game.hpp"

namespace gadgetry::pipes {

inline constexpr GroundKind hydrant(0);
inline constexpr GroundKind yard(1);

/// Where the pipe goes on.
inline constexpr PieceKind endPiece(0);
/// Its variant has a bit for each direction in which it is open.
inline constexpr PieceKind pipePiece(1);

/// The tiles that are still to be laid.
inline constexpr const char* lengthSetting = "length";
inline constexpr int longestPipe = 32'000'000;

const tiles::TileGame& game();

}  // namespace gadgetry::pipes
