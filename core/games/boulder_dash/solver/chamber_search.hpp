#pragma once

#include "core/games/boulder_dash/rules/physics.hpp"

namespace gadgetry::boulders {

/// Decides a cave of many small chambers by whole visits to them, so that the search does not
/// multiply out the ways of pushing boulders to no purpose. Its solutions need not be shortest.
/// Nothing comes back for a cave of another kind.
std::optional<Verdict> searchChambers(const BoulderPhysics& cave, SolveOptions options,
                                      Budget& budget);

}  // namespace gadgetry::boulders
