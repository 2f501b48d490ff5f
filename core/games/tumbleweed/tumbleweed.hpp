#pragma once

#include <memory>

#include "core/game/game.hpp"

/// Tumbleweed, as in Bahack, "The game of Tumbleweed is PSPACE-complete", section 2.
///
/// A cell sees the nearest stone in each of its six directions. A move puts a stone on a cell, as
/// strong as the number of the mover's stones that the cell sees, and stronger than what was there.
/// Passing is always allowed, and two passes in a row end the game. Who has more stones wins.
///
/// The paper's Fact 1 says that there is always a winner. Equal scores do occur, and are draws.
namespace gadgetry::tumbleweed {

/// The settings of a board. All but the side are unset while they are 0.
inline constexpr const char* sideKey = "side";
inline constexpr const char* whiteToMoveKey = "white_to_move";
inline constexpr const char* passesKey = "passes";
inline constexpr const char* setUpKey = "set_up";
/// If 1, an empty cell counts for the side that sees it more often, as on the game's sites.
inline constexpr const char* controlScoresKey = "control_scores";

inline constexpr int largestSide = 2000;

/// What the standard opening waits for.
enum class SetUp : std::uint8_t { Over, RedStone, WhiteStone, Choice };

const Descriptor& descriptor();
const Game& game();

}  // namespace gadgetry::tumbleweed
