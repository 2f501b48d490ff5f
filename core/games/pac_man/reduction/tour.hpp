#pragma once

#include "core/trace/reduction.hpp"

namespace gadgetry::pacman {

/// Metatheorem 2a: power pills are the tokens, and patrolled corridors the toll roads.
std::shared_ptr<const Reduction> tourLevel();

}  // namespace gadgetry::pacman
