#pragma once

#include "core/game/verdict.hpp"
#include "core/games/spiders/deductions.hpp"

namespace gadgetry::spiders {

/// Checks every claim, and that the last one is about the situation. Nothing is sampled.
CheckReport checkWebProof(const Web& web, const Situation& situation, const WebProof& proof,
                          Budget& budget);

}  // namespace gadgetry::spiders
