#pragma once

#include "core/trace/reduction.hpp"

namespace gadgetry::lode {

/// From Hamiltonian cycle, by Metatheorem 1.
std::shared_ptr<const Reduction> tourLevel();

}  // namespace gadgetry::lode
