#pragma once

#include "core/base/json.hpp"
#include "core/completion/freedom.hpp"
#include "core/game/game.hpp"
#include "core/lab/gadget.hpp"

namespace gadgetry {

/// A document's "lab" key. Call the reader inside `guarded`.
Design readDesign(const JsonView& lab, const Game& game, const Board& board);
/// Ports and marks on elements that the board has lost are left out.
Json designJson(const Design& design, const Board& board);

/// The keys "free" and "allowed" in "lab", each of which may be missing.
Freedom readFreedom(const JsonView& lab, const Game& game, const Board& board);
void writeFreedom(const Freedom& freedom, const Game& game, const Board& board, Json& lab);

}  // namespace gadgetry
