#pragma once

#include "core/games/spiders/rules/moves.hpp"
#include "core/rules/match.hpp"

namespace gadgetry::spiders {

/// What the attacker's clicks come to: a spider, then its goal, for as many spiders as wanted. A
/// goal that only one spider can reach needs no click on that spider.
Result<Draft> stageSteps(const Web& web, const Situation& situation,
                         const std::vector<ElementId>& clicks);

}  // namespace gadgetry::spiders
