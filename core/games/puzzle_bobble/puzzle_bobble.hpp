#pragma once

/// Puzzle Bobble 3, as in Viglietta, "Gaming is a hard job, but someone has to do it!",
/// section 3.10.
///
/// The cannon shoots a bubble of any colour on the board, upwards in a straight line. It sticks on
/// the first hex that touches anything. If that makes three or more of its colour they pop, the
/// rainbow bubbles beside them take the colour, and any three that this makes pop in turn. Then all
/// that hangs on no anchor falls. The level is solved when nothing is attached to any anchor.
///
/// A shot that pops nothing uses up one of the level's spare shots. That keeps the game finite.

#include "core/frameworks/tiles/tile_game.hpp"

namespace gadgetry::bobble {

/// Its variant is its colour.
inline constexpr PieceKind bubblePiece(0);
inline constexpr PieceKind rainbowPiece(1);
inline constexpr PieceKind stonePiece(2);
inline constexpr PieceKind anchorPiece(3);
inline constexpr PieceKind cannonPiece(4);

enum class Colour : std::uint8_t { Black, White, Red, Blue };

inline constexpr int colours = 4;

inline constexpr const char* spareSetting = "spare_shots";
inline constexpr int mostSpareShots = 99;

std::vector<Message> colourNames();

const tiles::TileGame& game();

}  // namespace gadgetry::bobble
