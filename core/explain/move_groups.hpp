#pragma once

#include "core/game/game.hpp"

namespace gadgetry {

/// The moves on offer in a position of a game for two.
struct SortedMoves {
    /// Those that win at once come first.
    std::vector<MoveOption> open;
    /// They end the game, and the mover has lost.
    std::vector<MoveOption> fatal;
};

/// The match is left as it was. Refuses (see `guarded`) when the budget is spent.
SortedMoves sortMoves(Match& match, Budget& budget);

}  // namespace gadgetry
