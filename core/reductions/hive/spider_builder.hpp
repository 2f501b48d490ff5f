#pragma once

#include "core/reductions/hive/assembly.hpp"
#include "core/reductions/hive/formula_network.hpp"

namespace gadgetry::hive::layout {

/// Puts the assembly on the table, step by step. Refuses (see `guarded`) when the budget is spent.
Stage buildPosition(const Formula& formula, const FormulaNetwork& plan, const Assembly& assembly,
                    Budget& budget);

}  // namespace gadgetry::hive::layout
