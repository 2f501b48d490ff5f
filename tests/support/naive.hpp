#pragma once

#include "core/game/game.hpp"
#include "core/logic/formula.hpp"

/// Slow answers, straight from the definitions, that share nothing with the engine.
namespace gadgetry::test {

bool naiveTruth(const Formula& formula);

struct NaiveAnswer {
    Outcome outcome = Outcome::Open;
    /// The least cost of solving a puzzle.
    int shortest = -1;
};

NaiveAnswer naiveSolve(const Game& game, const Board& board);

}  // namespace gadgetry::test
