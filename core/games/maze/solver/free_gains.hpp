#pragma once

#include <optional>

#include "core/games/maze/rules/rules.hpp"

namespace gadgetry::maze {

/// The action towards a gain that lies underfoot or one step aside, and cannot do harm: an item, a
/// token or key with unlimited room, or a plate or button that only opens `lasting` doors, which
/// nothing closes. The avatar can take it and step back, so a search for any solution need try
/// nothing else at this place. The shortest solution may be lost.
std::optional<Action> findFreeGain(const MazeRules& rules, const Flags& lasting,
                                   const MazeRules::State& state, Place place);

}  // namespace gadgetry::maze
