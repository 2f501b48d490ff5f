#pragma once

#include "core/explain/demonstration.hpp"
#include "widgets/export/picture.hpp"

/// A play away from the screen. All of these refuse (see `guarded`) when the budget is spent.
namespace gadgetry {

/// One board with numbered arrows, above the numbered sentences.
Picture arrowsOf(const Demonstration& shown, Budget& budget);
/// A board for each step, with its sentence. A long play is shown by some of its steps.
Picture stripOf(const Demonstration& shown, Budget& budget);

struct Frame {
    Picture picture;
    int milliseconds = 0;
};

/// All of one size. A long play skips moves.
std::vector<Frame> framesOf(const Demonstration& shown, Budget& budget);

}  // namespace gadgetry
