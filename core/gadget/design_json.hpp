#pragma once

#include "core/base/json.hpp"
#include "core/gadget/freedom.hpp"
#include "core/gadget/gadget.hpp"
#include "core/game/game.hpp"

namespace gadgetry {

/// Call the readers inside `guarded`.
Contract readContract(const JsonView& contract);
/// Under the key "marks", which may be absent.
Marks readMarks(const JsonView& object, const Board& board);

/// A document's "lab" key.
Design readDesign(const JsonView& lab, const Game& game, const Board& board);
/// Ports and marks on elements that the board has lost are left out.
Json designJson(const Design& design, const Board& board);

/// The keys "free" and "allowed" in "lab", each of which may be missing.
Freedom readFreedom(const JsonView& lab, const Game& game, const Board& board);
void writeFreedom(const Freedom& freedom, const Game& game, const Board& board, Json& lab);

/// A contract's table.
Json machineJson(const Machine& machine);

/// Under the key "parts", which may be absent.
std::vector<StampedPart> readParts(const JsonView& root, const Game& game, const Board& board);
void writeParts(const std::vector<StampedPart>& parts, const Board& board, Json& root);

}  // namespace gadgetry
