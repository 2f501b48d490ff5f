#pragma once

#include "core/games/lode_runner/mine.hpp"

namespace gadgetry::lode {

/// Tick by tick while a hole is open or a guard can move, and else from deed to deed.
Verdict searchMine(const Mine& mine, SolveOptions options, Budget& budget);

}  // namespace gadgetry::lode
