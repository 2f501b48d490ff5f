#pragma once

#include "core/registry/mechanics.hpp"

namespace gadgetry::spiders {

/// Metatheorems 7 and 8 of de Haan and Wolf.
MechanicsChecklist checklist();

}  // namespace gadgetry::spiders
