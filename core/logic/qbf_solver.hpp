#pragma once

#include <optional>

#include "core/base/budget.hpp"
#include "core/logic/qbf_strategy.hpp"

namespace gadgetry {

/// Decides a prenex CNF by clausal abstraction (Rabe and Tentrup, "CAQE: A Certifying QBF Solver").
/// Returns the winner's strategy, or nothing if the budget ran out.
std::optional<QbfStrategy> solveQbf(const Formula& formula, Budget& budget);

}  // namespace gadgetry
