#pragma once

#include "core/games/hive/reduction/assembly.hpp"

namespace gadgetry::hive::layout {

/// Leads a quantifier's two ways out into a join: the one for false by a turn, and the one for true
/// by a switcher and the gap that breaks their cycle. The new parts are loosely ahead of the
/// quantifier and not yet aligned. Returns the beginning of the wire that leaves the join.
Wire addBranches(Assembly& assembly, int quantifier, Heading heading, const Stencils& stencils);

}  // namespace gadgetry::hive::layout
