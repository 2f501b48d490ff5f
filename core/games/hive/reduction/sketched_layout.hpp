#pragma once

#include <vector>

#include "core/games/hive/reduction/assembly.hpp"

/// Layouts that are sketched on a grid, enlarged and then compacted. In each, exactly one path
/// leads from any gadget to any other. They depend on their arguments alone, and refuse (see
/// `guarded`) when the budget is spent.
namespace gadgetry::hive::layout {

/// 1 asks for `pack`.
const SettingEntry& packedParameter();

/// The smallest of a few layouts, with the stations wherever they save pieces.
Assembly pack(const Network& network, const Stencils& stencils, Budget& budget);

/// The first that `pack` tries. It never takes one with more pieces.
Assembly packRoughly(const Network& network, const Stencils& stencils, Budget& budget);

/// The stations keep the order of their places, from left to right and from top to bottom.
Assembly layOutAsDrawn(const Network& network, const std::vector<Point>& places,
                       const Stencils& stencils, Budget& budget);

}  // namespace gadgetry::hive::layout
