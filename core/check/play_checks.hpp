#pragma once

#include <functional>

#include "core/check/referee.hpp"
#include "core/rules/verdict.hpp"

/// Checkers that play certificates out by the rules alone. They share no code with any search.
namespace gadgetry {

CheckReport checkSolution(Match& match, const Solution& solution, Budget& budget);
/// The same without a word on why a move is illegal.
CheckReport checkSolution(Referee& referee, const Line& moves, Budget& budget);

/// Tries every legal reply in every position that a strategy can reach.
CheckReport checkStrategies(Referee& referee, const StrategyProof& proof, Budget& budget);

/// For a check that says what it has checked, and refuses (see `guarded`) what is wrong.
CheckReport reportOf(const std::function<Message()>& check, Budget& budget);

}  // namespace gadgetry
