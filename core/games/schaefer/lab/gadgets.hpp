#pragma once

#include "core/explain/undrawn_gadgets.hpp"

/// The gadgets of the reduction from a formula, and a broken variant or two of each.
namespace gadgetry::schaefer {

std::vector<UndrawnGadget> listGadgets();
std::optional<GadgetDemonstrations> demonstrateGadget(std::string_view id, Budget& budget);

}  // namespace gadgetry::schaefer
