#pragma once

/// From a prenex CNF of width 3 to a door maze: Viglietta, "Gaming is a hard job, but someone has
/// to do it!", Metatheorem 4c. Each door is worked by exactly two plates, as in the paper.
///
/// The geometry is ours, since we read the paper without its figures; the gadgets are the files in
/// resources/gadgets/maze. A long row of gadgets folds
/// into bands, every second one turned by 180°, so that the maze fills a screen.

#include <cstdint>
#include <memory>

#include "core/trace/reduction.hpp"

namespace gadgetry::reductions {

/// A part to leave out, to show what it is for.
enum class PlatesFlaw : std::uint8_t { None, NoValveB, NoValveC, NoChoiceDoors };

std::shared_ptr<const Reduction> plates(PlatesFlaw flaw = PlatesFlaw::None);

}  // namespace gadgetry::reductions
