#pragma once

/// Doom from above, as in Viglietta, "Gaming is a hard job, but someone has to do it!",
/// section 3.3.
///
/// Floors have a height of 0, 1 or 2. The marine can step up by 1 and drop by any height. A tagged
/// sector has height 2 while raised and 0 while lowered, and carries whoever stands on it. A
/// walkover line lies along one side of a cell, and moves its sectors once it is crossed, in either
/// direction.

#include "core/frameworks/tiles/tile_game.hpp"

namespace gadgetry::doom {

inline constexpr GroundKind wall(0);
inline constexpr GroundKind ledge(1);
inline constexpr GroundKind stair(2);
inline constexpr GroundKind lowFloor(3);

inline constexpr PieceKind marinePiece(0);
inline constexpr PieceKind exitPiece(1);
/// Variant 1 is lowered.
inline constexpr PieceKind sectorPiece(2);
/// Its variant is the direction of the side that it lies on.
inline constexpr PieceKind linePiece(3);

const tiles::TileGame& game();

}  // namespace gadgetry::doom
