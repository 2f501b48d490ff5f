#pragma once

#include "core/base/budget.hpp"
#include "core/game/verdict.hpp"
#include "core/games/snowman/rules.hpp"

namespace gadgetry::snowman {

/// A* over ball moves.
Verdict searchPushes(const SnowmanRules& rules, SolveOptions options, Budget& budget);

/// Searches over visits to zones. Nothing if a zone has too many layouts to list.
std::optional<Verdict> searchVisits(const SnowmanRules& rules, SolveOptions options,
                                    Budget& budget);

}  // namespace gadgetry::snowman
