#pragma once

/// From a prenex CNF of width 3 to a door maze: Viglietta, "Gaming is a hard job, but someone has
/// to do it!", Metatheorem 4c. Each door is worked by exactly two plates, as in the paper.
///
/// The geometry is ours, since we read the paper without its figures. A long row of gadgets folds
/// into bands that are read like lines of text, so that the maze fills a screen.

#include <cstdint>
#include <memory>

#include "core/trace/reduction.hpp"

namespace gadgetry::plates {

/// The kit has the roles "exists", "forall" and "clause".
std::shared_ptr<const Reduction> platesReduction(Kit kit);

}  // namespace gadgetry::plates
