#pragma once

#include "core/games/schaefer/reduction/encoding.hpp"
#include "core/trace/reduction.hpp"

namespace gadgetry::schaefer {

/// The positive CNF, with a step for each gadget. It has no guide yet.
Stage buildInSteps(const Formula& source, const Encoding& encoding, Budget& budget);

}  // namespace gadgetry::schaefer
