#pragma once

#include "widgets/export/play_pictures.hpp"

namespace gadgetry {

/// An animation that repeats. Refuses (see `guarded`) when the budget is spent.
QByteArray gifOf(const std::vector<Frame>& frames, Ink ink, Budget& budget,
                 const Progress& progress);

}  // namespace gadgetry
