#pragma once

#include "widgets/lecture/lecture.hpp"

namespace gadgetry {

/// One HTML file in which the lecture can be read, watched, played and answered. It holds no rules,
/// only what they gave. Refuses (see `guarded`) once the budget is spent.
QByteArray webPageOf(const Lecture& lecture, Ink ink, Budget& budget, const Progress& progress);

}  // namespace gadgetry
