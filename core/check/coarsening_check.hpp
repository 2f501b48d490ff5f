#pragma once

#include "core/base/budget.hpp"
#include "core/rules/automata.hpp"

namespace gadgetry {

/// The checker's own working of a Coarsening. Each role must have one step. Refuses (see `guarded`)
/// one that does not fit, and when the budget is spent.
Automata plainlyCoarsened(const Automata& automata, const Coarsening& coarsening, Budget& budget);

}  // namespace gadgetry
