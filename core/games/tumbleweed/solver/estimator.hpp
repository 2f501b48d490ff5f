#pragma once

#include "core/game/abilities.hpp"
#include "core/games/tumbleweed/rules/rules.hpp"

namespace gadgetry::tumbleweed {

/// The rule of thumb is made for the boards that people play on, which reach side 11.
inline constexpr int largestEstimatedSide = 13;

/// Alpha-beta over the moves that look best, ever deeper until the budget is spent. The game must
/// be open.
Estimate estimateMove(const TumbleweedRules& rules, Budget& budget);

}  // namespace gadgetry::tumbleweed
