#pragma once

#include "core/games/tumbleweed/rules/rules.hpp"
#include "core/games/tumbleweed/solver/arena.hpp"

namespace gadgetry::tumbleweed {

/// Settles the winner, then the margin, then the certificate, and returns as much as the budget
/// allowed. The set-up must be over, and the contest that of the rules' first position.
Verdict solveExactly(const TumbleweedRules& rules, Contest contest, SolveOptions options,
                     Budget& budget);

}  // namespace gadgetry::tumbleweed
