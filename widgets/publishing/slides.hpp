#pragma once

#include "widgets/publishing/deck.hpp"

namespace gadgetry {

/// Pages of 16 by 9, after a title page. Refuses (see `guarded`) once the budget is spent.
QByteArray slidesAsPdf(const Deck& deck, Ink ink, Budget& budget, const Progress& progress);
/// Its first page, if its text needs several.
Picture pictureOfSlide(const Slide& slide);

}  // namespace gadgetry
