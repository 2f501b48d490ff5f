#pragma once

#include "core/games/spiders/solver/deductions.hpp"
#include "core/rules/verdict.hpp"

namespace gadgetry::spiders {

/// Checks every claim, and that the last one is about the situation. Nothing is sampled.
CheckReport checkWebProof(const Web& web, const Situation& situation, const WebProof& proof,
                          Budget& budget);

}  // namespace gadgetry::spiders
