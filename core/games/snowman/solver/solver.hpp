#pragma once

#include "core/base/budget.hpp"
#include "core/games/snowman/rules/rules.hpp"
#include "core/rules/verdict.hpp"

namespace gadgetry::snowman {

/// A* over ball moves. If any solution will do and none comes soon, it turns to the next.
Verdict searchPushes(const SnowmanRules& rules, SolveOptions options, Budget& budget);
/// The same states in the order of a VariedSpace.
Verdict searchVariedPushes(const SnowmanRules& rules, SolveOptions options, Budget& budget);

/// Composes summaries of the zones. The verdict is open unless that shows the level unsolvable.
Verdict searchByZones(const SnowmanRules& rules, SolveOptions options, Budget& budget);
/// Searches over visits to zones. Nothing if a zone has too many layouts to list.
std::optional<Verdict> searchVisits(const SnowmanRules& rules, SolveOptions options,
                                    Budget& budget);

}  // namespace gadgetry::snowman
