#pragma once

#include "core/games/tumbleweed/rules.hpp"
#include "core/games/tumbleweed/survey.hpp"

namespace gadgetry::tumbleweed {

/// If it proves that side's win: the next move, whoever's turn it is. Refuses (see `guarded`) when
/// the budget is spent.
std::optional<Spot> proveWin(const TumbleweedRules& rules, const Survey& survey, Side prover,
                             Budget& budget);

/// Tries both sides. The verdict is open if both fail, and its line is only the next move. The
/// survey must be that of the rules' first position.
Verdict proveByDoors(const TumbleweedRules& rules, const Survey& survey, Budget& budget);

}  // namespace gadgetry::tumbleweed
