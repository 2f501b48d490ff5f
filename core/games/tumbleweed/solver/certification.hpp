#pragma once

#include "core/games/tumbleweed/check/door_tree.hpp"
#include "core/games/tumbleweed/rules/rules.hpp"
#include "core/games/tumbleweed/solver/arena.hpp"

/// The searches keep no proofs, so these search once more and write down the winner's choices. All
/// refuse (see `guarded`) a proof that grows too large, and when the budget is spent.
namespace gadgetry::tumbleweed {

/// Nothing if the door search does not show that win.
std::optional<DoorTree> writeDoorTree(const TumbleweedRules& rules, const Contest& contest,
                                      Side winner, Budget& budget);

/// For the game of `endgameReferee`. The outcome must be right.
StrategyProof writeEndgameStrategies(const Board& board, const Contest& contest, Outcome outcome,
                                     Budget& budget);

/// By the method that `solve` takes on this board.
Certificate certifyOutcome(const Board& board, Outcome outcome, Budget& budget);

}  // namespace gadgetry::tumbleweed
