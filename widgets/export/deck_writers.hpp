#pragma once

#include "widgets/export/deck.hpp"

namespace gadgetry {

using Progress = std::function<void(int done, int count)>;

enum class Paper : std::uint8_t { Slides, Handout };

/// Both refuse (see `guarded`) once the budget is spent.
QByteArray pdfOf(const Deck& deck, Paper paper, Ink ink, Budget& budget, const Progress& progress);
/// One file that needs nothing else.
QByteArray htmlOf(const Deck& deck, Ink ink, Budget& budget, const Progress& progress);

}  // namespace gadgetry
