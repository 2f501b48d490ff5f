#pragma once

#include "core/games/tumbleweed/rules/rules.hpp"
#include "core/games/tumbleweed/solver/territory_map.hpp"

namespace gadgetry::tumbleweed {

/// If it proves that side's win: the next move, whoever's turn it is. Refuses (see `guarded`) when
/// the budget is spent.
std::optional<Spot> proveWin(const TumbleweedRules& rules, const TerritoryMap& territoryMap,
                             Side prover, Budget& budget);

/// Tries both sides. The verdict is open if both fail, and its line is only the next move. The
/// map must be that of the rules' first position.
Verdict proveByDoors(const TumbleweedRules& rules, const TerritoryMap& territoryMap,
                     Budget& budget);

}  // namespace gadgetry::tumbleweed
