#pragma once

#include <memory>

#include "core/games/schaefer/reduction/encoding.hpp"
#include "core/trace/reduction.hpp"

namespace gadgetry::schaefer {

/// From a prenex CNF to Schaefer's game.
std::shared_ptr<const Reduction> keysAndGuards(EncodingOptions options = {});

}  // namespace gadgetry::schaefer
