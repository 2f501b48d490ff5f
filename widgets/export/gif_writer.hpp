#pragma once

#include "widgets/export/play_pictures.hpp"

namespace gadgetry {

/// An animation that repeats. Refuses (see `guarded`) when the budget is spent.
QByteArray gifOf(const std::vector<Frame>& frames, Ink ink, Budget& budget,
                 const Progress& progress);

struct Still {
    QImage image;
    int milliseconds = 0;
};

/// The same of images, all of one size, which are asked for in order.
QByteArray gifOf(int count, const std::function<Still(int index)>& stillAt);

}  // namespace gadgetry
