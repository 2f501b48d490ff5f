#pragma once

#include <optional>

#include "core/base/budget.hpp"
#include "core/rules/automata.hpp"

namespace gadgetry {

/// Each role must have one step. Nothing if a group has too many states. Refuses (see `guarded`)
/// when the budget is spent.
std::optional<Automata> coarsened(const Automata& automata, const Coarsening& coarsening,
                                  Budget& budget);

}  // namespace gadgetry
