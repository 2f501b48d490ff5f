#pragma once

#include "core/games/hive/reduction/assembly.hpp"
#include "core/games/hive/reduction/formula_network.hpp"

namespace gadgetry::hive::layout {

/// Puts the assembly on the table, step by step. Refuses (see `guarded`) when the budget is spent.
Stage buildPosition(const Formula& formula, const FormulaNetwork& plan, const Assembly& assembly,
                    const Stencils& stencils, Budget& budget);

}  // namespace gadgetry::hive::layout
