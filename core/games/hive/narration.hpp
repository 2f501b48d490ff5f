#pragma once

#include "core/game/narration.hpp"

namespace gadgetry::hive {

/// Places go by the Queen beside them, since that is what decides a game.
class HiveNarration : public Narration {
public:
    Message moveInWords(const Match& before, const MoveOption& option) const override;
    Consequence consequenceOfLastMove(const Match& after,
                                      const std::set<ElementId>& movers) const override;
    Message fatalMoves() const override;
};

std::vector<ElementId> surroundedQueens(const Board& board);

}  // namespace gadgetry::hive
