#pragma once

#include "core/base/budget.hpp"
#include "core/rules/verdict.hpp"

namespace gadgetry {

/// Asks a SAT solver for any play of a prenex CNF that follows the strategy and loses. The
/// refutation is that play's assignment, in prefix order.
CheckReport checkQbfStrategy(const Formula& formula, const QbfStrategy& strategy, Budget& budget);

}  // namespace gadgetry
