#pragma once

#include "core/trace/reduction.hpp"

namespace gadgetry::ncl {

/// From a prenex CNF to planar constraint logic, configuration to configuration, with only cubic
/// AND and OR vertices. The plan is Hearn and Demaine's; the gadgets are our own reconstruction.
///
/// A wire is an edge of weight 2, and is on while it is flipped. A try signal runs through the
/// quantifiers, whose literals form a bus below them. Each clause sweeps across the bus and is
/// ANDed onto the try wire, and the result returns through the universal quantifiers to a latch.
/// The target is the start with that latch flipped.
std::shared_ptr<const Reduction> constraintCircuit();

}  // namespace gadgetry::ncl
