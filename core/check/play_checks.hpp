#pragma once

#include "core/rules/match.hpp"
#include "core/rules/verdict.hpp"

/// Checkers that play certificates out by the rules alone. They share no code with any search.
namespace gadgetry {

CheckReport checkSolution(Match& match, const Solution& solution, Budget& budget);

/// Tries every legal reply in every position that a strategy can reach.
CheckReport checkStrategies(Match& match, const StrategyProof& proof, Budget& budget);

}  // namespace gadgetry
