#pragma once

#include <functional>
#include <optional>

#include "core/games/tumbleweed/reduction/layout.hpp"

namespace gadgetry::tumbleweed {

/// Picks among the free variables, or gives up with null.
using VariablePicker = std::function<const Column*(const std::vector<const Column*>& free)>;

/// The move of the proof's strategy, on or off the protocol. It ends by filling all that the mover
/// can reach, and then passes. `previous` is the mover's last placement, from which filling goes
/// on. Nothing comes back if the picker gives up.
std::optional<std::string> tacticalMove(const Layout& layout, const Board& board, Colour mover,
                                        std::optional<Cell> previous, const VariablePicker& pick);

}  // namespace gadgetry::tumbleweed
