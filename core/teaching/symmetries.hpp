#pragma once

#include "core/game/game.hpp"

namespace gadgetry {

/// The board turned and mirrored in every way that gives another board, itself included. An image
/// is left out unless it plays like the board, as far as counting moves and a short search can
/// tell. Where things fall, most do not.
std::vector<Board> likeImagesOf(const Game& game, const Board& board, Budget& budget);

}  // namespace gadgetry
