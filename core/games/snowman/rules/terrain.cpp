#include "core/games/snowman/rules/terrain.hpp"

namespace gadgetry::snowman {

Terrain::Terrain(const Board& board)
    : width_(board.extent().width + 2),
      strides_{-1, -width_, 1, width_},
      ground_(static_cast<std::size_t>(width_) * (board.extent().height + 2)) {
    for (int y = 0; y < board.extent().height; ++y) {
        std::ranges::copy(board.groundRow(y), ground_.begin() + spotOf({0, y}).value);
    }
}

}  // namespace gadgetry::snowman
