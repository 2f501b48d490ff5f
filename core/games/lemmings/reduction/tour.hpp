#pragma once

#include "core/trace/reduction.hpp"

namespace gadgetry::lemmings {

/// From Hamiltonian cycle in directed graphs, by Metatheorem 3b.
std::shared_ptr<const Reduction> tourLevel();

}  // namespace gadgetry::lemmings
