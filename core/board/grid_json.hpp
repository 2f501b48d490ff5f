#pragma once

#include "core/base/json.hpp"
#include "core/board/board.hpp"

namespace gadgetry {

/// What the positions of all grid games share. `symbols` holds a character per kind of ground.

void readRows(const JsonView& rows, std::string_view symbols, const Message& otherSymbol,
              Board& board);
void writeRows(const Board& board, std::string_view symbols, Json& position);

/// These refuse a cell that is off the board.
ElementId readCell(const JsonView& x, const JsonView& y, const Board& board);
ElementId readPair(const JsonView& pair, const Board& board);

/// Nothing if a board may be this large.
std::optional<Message> whyTooLarge(Extent extent);

}  // namespace gadgetry
