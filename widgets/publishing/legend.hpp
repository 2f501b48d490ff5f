#pragma once

#include "core/board/board.hpp"
#include "core/board/palette.hpp"
#include "widgets/export/picture.hpp"

namespace gadgetry {

/// Each kind of piece on the board, with its name. Nothing if there is none.
std::optional<Picture> legendOf(const Board& board, const Palette& palette);

}  // namespace gadgetry
