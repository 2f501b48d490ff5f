#pragma once

#include <memory>

#include "core/gadget/workbench.hpp"

namespace gadgetry::hive {

/// The gadget on its table, where the outside passes the turn or sends a Grasshopper in. From then
/// until one leaves, Grasshoppers and Spiders may move, each once. Any other move must lose, or
/// else it is an event that no contract can allow. Needs a valid gadget, and refuses (see
/// `guarded`) one that makes no legal position.
std::unique_ptr<Rig> makeRig(const Gadget& gadget, Budget& budget);

}  // namespace gadgetry::hive
