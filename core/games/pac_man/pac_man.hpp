#pragma once

/// Pac-Man, as in Viglietta, "Gaming is a hard job, but someone has to do it!", section 3.7.
///
/// The player must eat every pill without meeting a ghost. Ghosts chase and scatter by turns, for p
/// cells each, and reverse only when their mode switches. A power pill frightens them: they then
/// cover f cells, and one that is met goes to the nearest house until the pill wears off.
///
/// All ghosts behave as the red one does. A frightened ghost flees where the original's is random.

#include "core/frameworks/tiles/tile_game.hpp"

namespace gadgetry::pacman {

inline constexpr GroundKind wall(0);
inline constexpr GroundKind lane(1);

inline constexpr PieceKind eaterPiece(0);
inline constexpr PieceKind ghostPiece(1);
inline constexpr PieceKind pillPiece(2);
inline constexpr PieceKind powerPillPiece(3);
/// Its variant is the side of its door.
inline constexpr PieceKind housePiece(4);

/// The paper's p and f, and the ticks for which a power pill lasts.
inline constexpr const char* patrolSetting = "p";
inline constexpr const char* flightSetting = "f";
inline constexpr const char* powerSetting = "power";
/// What play changes: the ticks since the chase began, and those of the power pill that are left.
inline constexpr const char* clockSetting = "clock";
inline constexpr const char* frightSetting = "fright";

const tiles::TileGame& game();

}  // namespace gadgetry::pacman
