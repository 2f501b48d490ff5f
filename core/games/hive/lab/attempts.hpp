#pragma once

#include "core/gadget/workbench.hpp"
#include "core/games/hive/lab/rig_match.hpp"

namespace gadgetry::hive {

/// What the side to move might try in the rig's position: to leave before being freed, to move a
/// piece that is held, or to make one of the moves that lose.
std::vector<Attempt> findAttempts(const RigTable& table, RigMatch& play);

}  // namespace gadgetry::hive
