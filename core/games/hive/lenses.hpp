#pragma once

#include "core/game/lens.hpp"

namespace gadgetry::hive {

/// The tools of Andel and Rin's proof, as things to see.
std::vector<Lens> proofLenses();

/// Those that One Hive or Freedom to Move held before the move, and no longer do.
std::vector<ElementId> piecesFreedBy(const Patch& lastMove, const Board& board);

}  // namespace gadgetry::hive
