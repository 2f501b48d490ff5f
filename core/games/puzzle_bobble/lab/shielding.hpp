#pragma once

#include "core/gadget/workbench.hpp"

namespace gadgetry::bobble {

/// A rig has only so many spare shots, and one cannon. This covers any number, from any direction:
/// only by popping a signal can they change a rainbow bubble, or remove an indicator.
const ShapeCondition& shielded();

}  // namespace gadgetry::bobble
