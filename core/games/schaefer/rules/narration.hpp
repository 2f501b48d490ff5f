#pragma once

#include "core/game/narration.hpp"

namespace gadgetry::schaefer {

Message takingInWords(const Match& before, const MoveOption& move);
/// Who has won, or else which clauses White is about to complete.
Consequence standingInWords(const Match& after);

}  // namespace gadgetry::schaefer
