#pragma once

#include "core/gadget/workbench.hpp"

namespace gadgetry::maze {

/// The gadget inside a ring of corridor, which joins its ways and holds two buttons per signal.
std::unique_ptr<Rig> makeRig(const Gadget& gadget, const Workbench& workbench);

}  // namespace gadgetry::maze
