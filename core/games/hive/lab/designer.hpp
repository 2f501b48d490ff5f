#pragma once

#include "core/lab/completion/designer.hpp"

namespace gadgetry::hive {

/// Has the solver choose the pieces together with the moves that the contract asks for, under One
/// Hive and Freedom to Move. A cheat teaches it that one side must be still at one rest.
const Designer& designer();

}  // namespace gadgetry::hive
