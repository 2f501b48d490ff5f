#pragma once

/// The Formula Game, as in Andel and Rin, "Hive is PSPACE-Hard", section 2.1.1.
///
/// ∃ and ∀ assign their variables in prefix order. Then ∀ picks a clause and ∃ one of its literals,
/// and ∃ wins if that literal is true. Who cannot pick, loses. The paper asks for a CNF; any
/// other formula is played on the result of toCnf, which may add variables for ∃.

#include <memory>

#include "core/game/game.hpp"
#include "core/logic/formula.hpp"

namespace gadgetry::formula {

/// On a variable, with variant 1 for true.
inline constexpr PieceKind value(0);
/// On the clause and the literal that were picked.
inline constexpr PieceKind pick(1);

Board boardOf(Formula formula);
Assignment assignmentOf(const Board& board);

const Descriptor& descriptor();
std::unique_ptr<Game> makeGame();

}  // namespace gadgetry::formula
