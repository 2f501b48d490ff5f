#pragma once

#include "core/games/spiders/rules/web.hpp"

namespace gadgetry::spiders {

/// The candidates, most promising first. The order bears on the speed of a search and nothing else.
///
/// A cut is rated by the danger that it leaves: the sum of 1 / (distance + 10) over each spider's
/// way to a fly and each fly's way to a spider.
std::vector<Thread> orderCuts(const Web& web, const Situation& situation, const Bits& candidates);

}  // namespace gadgetry::spiders
