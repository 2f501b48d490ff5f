#pragma once

#include "widgets/publishing/deck.hpp"

/// A deck as running text with its figures beside it: a handout, a worksheet or a key. Both refuse
/// (see `guarded`) once the budget is spent.
namespace gadgetry {

QByteArray notesAsPdf(const Deck& deck, Ink ink, Budget& budget, const Progress& progress);
/// One file that needs nothing else.
QByteArray notesAsHtml(const Deck& deck, Ink ink, Budget& budget, const Progress& progress);

}  // namespace gadgetry
