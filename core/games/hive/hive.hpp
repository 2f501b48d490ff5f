#pragma once

#include <memory>

#include "core/game/game.hpp"

namespace gadgetry::hive {

/// Hive, with Mosquito, Ladybug and Pillbug, and the n-Hive of Andel and Rin, "Hive is
/// PSPACE-Hard": any number of pieces and Queens, on an unbounded table.
///
/// A side loses as soon as one of its Queens is surrounded, and both at once is a draw. Surrounding
/// one's own Queen is legal, and passing only when nothing else is. Unlike the paper, and like the
/// printed rules, we hold Beetles to Freedom to Move at every height.

/// Black comes first because it is the formula's player. White begins a game.
inline constexpr Side black = Side::First;
inline constexpr Side white = Side::Second;

inline constexpr PieceKind queen(0);
inline constexpr PieceKind ant(1);
inline constexpr PieceKind spider(2);
inline constexpr PieceKind grasshopper(3);
inline constexpr PieceKind beetle(4);
inline constexpr PieceKind mosquito(5);
inline constexpr PieceKind ladybug(6);
inline constexpr PieceKind pillbug(7);
inline constexpr std::string_view bugLetters = "QASGBMLP";
inline constexpr int bugCount = 8;

/// A piece's variant is its colour.
constexpr int variantOf(Side side) {
    return side == white ? 0 : 1;
}

inline Side sideOf(const Piece& piece) {
    return piece.variant == 0 ? white : black;
}

/// Settings, each 1 or unset.
inline constexpr const char* blackToMove = "to_move";
inline constexpr const char* queenMayOpen = "queen_first";
inline constexpr const char* repetitionDraws = "repetition";

inline constexpr int mostPieces = 200'000;
inline constexpr int mostInStack = 100;

const Descriptor& descriptor();
const Game& game();

}  // namespace gadgetry::hive
