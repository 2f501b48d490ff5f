#pragma once

#include "core/registry/mechanics.hpp"

namespace gadgetry::maze {

/// Viglietta's mechanics and metatheorems, in the paper's order.
MechanicsChecklist checklist();

}  // namespace gadgetry::maze
