#pragma once

#include "core/games/pac_man/rules/physics.hpp"

namespace gadgetry::pacman {

/// Searches an easier level, from pill to pill. It has no ghosts. Only where a ghost can be shown
/// never to leave a stretch of corridor, entering that stretch needs a power pill that still works.
///
/// If that level cannot be solved, neither can the real one. If it can, its order of pills is tried
/// under the real rules. Nothing comes back where that fails or no ghost is so confined.
std::optional<Verdict> searchTolls(const PacManPhysics& level, SolveOptions options,
                                   Budget& budget);

}  // namespace gadgetry::pacman
