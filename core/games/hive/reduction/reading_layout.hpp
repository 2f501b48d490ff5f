#pragma once

#include "core/games/hive/reduction/assembly.hpp"
#include "core/games/hive/reduction/reading_order.hpp"

namespace gadgetry::hive::layout {

/// As in the paper's section 3.1.9: the quantifiers in a row, then the clauses, and below them a
/// lane for each literal, on which its claims run back to its tester.
///
/// Every part has its place whatever the literals' signs are. Claims hang on their clause and the
/// lanes have the gaps, one after each claim that they meet, so a literal's sign touches only the
/// two lanes of its variable. Refuses (see `guarded`) gadgets that cannot be kept apart.
Assembly layOutInReadingOrder(const Network& network, const ReadingOrder& order,
                              const Stencils& stencils);

}  // namespace gadgetry::hive::layout
