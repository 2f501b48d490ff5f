#pragma once

#include "core/trace/reduction.hpp"

namespace gadgetry::deflektor {

/// From a level to undirected connectivity: its SightGraph, drawn.
std::shared_ptr<const Reduction> phaseGraph();

/// Its orb and its exit need different phases.
Board shutterLevel();

}  // namespace gadgetry::deflektor
