#pragma once

#include "core/base/budget.hpp"
#include "core/logic/qbf/rewriting.hpp"

namespace gadgetry {

/// Makes each rewrite of a prenex CNF after testing its premise, and returns the formula that is
/// left. Refuses (see `guarded`) one whose premise fails, and when the budget is spent.
Formula checkRewrites(const Formula& formula, const std::vector<qbf::Rewrite>& rewrites,
                      Budget& budget);

}  // namespace gadgetry
