#pragma once

#include "core/games/lode_runner/rules/physics.hpp"

namespace gadgetry::lode {

/// Tick by tick while a hole is open or a guard can move, and else from deed to deed.
Verdict searchLevel(const LodeRunnerPhysics& physics, SolveOptions options, Budget& budget);

}  // namespace gadgetry::lode
