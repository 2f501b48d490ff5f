#pragma once

/// Prince of Persia, as in Viglietta, "Gaming is a hard job, but someone has to do it!",
/// section 3.9.
///
/// Seen from the side, the prince stands on rock, on a slab or on a closed gate, and otherwise
/// falls. A fall of more than two cells kills. He walks, turns round, jumps over one cell, and
/// climbs to a foothold one up and one aside if there is room over his head. A plate acts when a
/// move ends on it, so one on level ground can be jumped over.

#include "core/frameworks/tiles/tile_game.hpp"

namespace gadgetry::prince {

inline constexpr GroundKind rock(0);
/// Air with a thin floor under it.
inline constexpr GroundKind slab(1);
inline constexpr GroundKind air(2);

/// Variant 0 faces right, and 1 left.
inline constexpr PieceKind princePiece(0);
inline constexpr PieceKind exitPiece(1);
/// Variant 1 is open.
inline constexpr PieceKind gatePiece(2);
inline constexpr PieceKind platePiece(3);

/// Begins the name of a gate that stands for a wall. Such a name is not shown.
inline constexpr std::string_view wallGatePrefix = "wall#";

const tiles::TileGame& game();

}  // namespace gadgetry::prince
