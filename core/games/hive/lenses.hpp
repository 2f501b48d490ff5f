#pragma once

#include "core/game/lens.hpp"

namespace gadgetry::hive {

/// The tools of Andel and Rin's proof, as things to see.
std::vector<Lens> proofLenses();

}  // namespace gadgetry::hive
