#pragma once

/// Lode Runner, as in Viglietta, "Gaming is a hard job, but someone has to do it!", section 3.5.
///
/// In a tick the runner steps, digs, waits or falls. Then the guards move, the lowest first, and
/// then the holes age. A guard falls a cell a tick like the runner, but steps only on every second
/// tick: up or down towards the runner's row if he can, and else towards the runner's column. He
/// catches the runner in his own cell, and carries him on his head. A hole that closes buries
/// whoever is in it. With all gold taken, the exit wins.

#include "core/frameworks/tiles/tile_game.hpp"

namespace gadgetry::lode {

inline constexpr GroundKind rock(0);
inline constexpr GroundKind ladder(1);
inline constexpr GroundKind rope(2);
inline constexpr GroundKind air(3);

inline constexpr PieceKind runnerPiece(0);
inline constexpr PieceKind guardPiece(1);
/// Its variant is the number of ticks for which it is still a hole.
inline constexpr PieceKind brickPiece(2);
inline constexpr PieceKind goldPiece(3);
inline constexpr PieceKind exitPiece(4);

/// A hole closes this many ticks after the one in which it was dug.
inline constexpr int holeTicks = 20;
/// 1 if the guards step in the coming tick.
inline constexpr const char* beatSetting = "beat";

const tiles::TileGame& game();

}  // namespace gadgetry::lode
