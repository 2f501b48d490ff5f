#pragma once

#include <vector>

#include "core/game/game.hpp"
#include "core/games/tumbleweed/rules/stone.hpp"

namespace gadgetry::tumbleweed {

Board filledBoard(int side, Stone stone = {});
/// A grey stone of strength 2 in the middle, and the set-up still to play.
Board newGame(int side);

inline void putStone(Board& board, Cell cell, Stone stone) {
    board.setGround(cell, 1, groundOf(stone));
}

/// Such as "R3".
std::string stoneText(Stone stone);

Board readPosition(const JsonView& position);
void writePosition(const Board& board, Json& position);
std::vector<Diagnostic> validatePosition(const Board& board);

}  // namespace gadgetry::tumbleweed
