#pragma once

#include "core/games/tumbleweed/rules.hpp"
#include "core/games/tumbleweed/survey.hpp"

namespace gadgetry::tumbleweed {

/// Finds the doors, and runs a DoorSearch for each side. The verdict is open if both fail, and its
/// line is only the next move. The contest must be that of the rules' first position.
Verdict proveByDoors(const TumbleweedRules& rules, const Contest& contest, Budget& budget);

}  // namespace gadgetry::tumbleweed
