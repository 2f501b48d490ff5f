#pragma once

#include "core/gadget/workbench.hpp"

namespace gadgetry::snowman {

/// The gadget in an open field, with a real edge segment at each port. A port is on while its
/// segment points in, and the rig is finished when every snowman is built, which needs each segment
/// to point as `targets` says. It is at rest while the player is in the field and the gaps are
/// linked, if they must be. Refuses (see `guarded`) if the segments have no room.
std::unique_ptr<Rig> makeRig(const Gadget& gadget, const Readings& targets, Budget& budget);

/// The gadget with its balls where the shortest play leaves them that turns its ports as `wanted`
/// says, and after which they can still get to `targets` and its doors are linked as before.
/// Refuses if there is none.
Gadget settledAt(Gadget gadget, const Readings& wanted, const Readings& targets, Budget& budget);

}  // namespace gadgetry::snowman
