#pragma once

#include "core/games/spiders/reduction/wording.hpp"

namespace gadgetry::spiders {

/// In spiders, flies and cuts.
const Wording& webWording();

/// Why a restricted attacker's strategy stays short on a planar formula.
Step copiesStep();

std::vector<TurnSpan> rulerOf(const WebPlan& plan, const std::vector<std::string>& names,
                              WebTiming timing, const Wording& wording);

}  // namespace gadgetry::spiders
