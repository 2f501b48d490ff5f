#pragma once

#include "core/base/json.hpp"
#include "core/games/spiders/spiders.hpp"

namespace gadgetry::spiders {

/// A web as a document's "position". Call the reader inside `guarded`.
Board readWeb(const JsonView& position);
void writeWeb(const Board& board, Json& position);

std::vector<Diagnostic> validateWeb(const Board& board);

}  // namespace gadgetry::spiders
