#pragma once

#include "core/trace/reduction.hpp"

namespace gadgetry::starcraft {

/// Metatheorem 2a: trapped Probes are the tokens, and canyons under a tank the toll roads.
std::shared_ptr<const Reduction> tourLevel();

}  // namespace gadgetry::starcraft
