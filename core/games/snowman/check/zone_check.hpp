#pragma once

#include "core/base/budget.hpp"
#include "core/board/board.hpp"
#include "core/games/snowman/check/zone_proof.hpp"

namespace gadgetry::snowman {

/// Refuses (see `guarded`) a proof that is wrong, and when the budget is spent.
void checkZoneProof(const Board& board, const ZoneProof& proof, Budget& budget);

}  // namespace gadgetry::snowman
