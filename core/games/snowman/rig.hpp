#pragma once

#include "core/lab/workbench.hpp"

namespace gadgetry::snowman {

/// The gadget in an open field, with a real edge segment at each port. A port is on while its
/// segment points in, and the rig is finished when every snowman is built, which needs each segment
/// to point as `targets` says. Refuses (see `guarded`) if the segments have no room.
std::unique_ptr<Rig> makeRig(const Gadget& gadget, const Readings& targets, Budget& budget);

}  // namespace gadgetry::snowman
