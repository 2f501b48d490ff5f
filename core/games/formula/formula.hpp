#pragma once

/// The Formula Game, as in Andel and Rin, "Hive is PSPACE-Hard", section 2.1.1.
///
/// ∃ and ∀ assign their variables in prefix order. Then ∀ picks a clause and ∃ one of its literals,
/// and ∃ wins if that literal is true. Who cannot pick, loses. The paper asks for a CNF; any
/// other formula is played on the result of toCnf, which may add variables for ∃.

#include <memory>

#include "core/board/formula_board.hpp"
#include "core/game/game.hpp"

namespace gadgetry::formula {

const Descriptor& descriptor();
const Game& game();

}  // namespace gadgetry::formula
