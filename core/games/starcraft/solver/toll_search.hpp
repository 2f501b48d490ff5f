#pragma once

#include "core/games/starcraft/rules/physics.hpp"

namespace gadgetry::starcraft {

/// Searches an easier level, in which units are only counted on the sites of its CanyonMap. Each
/// crossing of a canyon costs one of them, and all else is free.
///
/// A solution there is tried under the real rules. If there is none, and no minerals can be spared
/// for more units, the real level has none either. Nothing comes back in any other case.
std::optional<Verdict> searchCanyons(const StarCraftPhysics& level, SolveOptions options,
                                     Budget& budget);

}  // namespace gadgetry::starcraft
