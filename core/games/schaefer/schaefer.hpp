#pragma once

#include <memory>

#include "core/game/game.hpp"

/// Schaefer's game on a positive CNF, as in Bahack, "The game of Tumbleweed is PSPACE-complete",
/// section 3.1.
///
/// Red and White take turns to take a variable, Red first. Red's are true and White's false, and
/// Red wins if that satisfies the formula. Either may pass, as in section 3.3. The paper plays on
/// until every variable is taken, and has four literals in each clause. Here a play ends once it is
/// decided, and any width will do.
namespace gadgetry::schaefer {

const Descriptor& descriptor();
const Game& game();

/// Up to `size` variables. Clauses are short, so that White wins about as often as Red.
Board randomPositiveCnf(std::uint64_t seed, int size);

}  // namespace gadgetry::schaefer
