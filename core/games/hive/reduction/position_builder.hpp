#pragma once

#include "core/games/hive/reduction/assembly.hpp"
#include "core/trace/reduction.hpp"

namespace gadgetry::hive::layout {

/// Puts the assembly on the table, step by step. Refuses (see `guarded`) when the budget is spent.
Stage buildPosition(const Board& graph, const Network& network, const Assembly& assembly,
                    const Stencils& stencils, Budget& budget);

}  // namespace gadgetry::hive::layout
