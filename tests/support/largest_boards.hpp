#pragma once

#include <optional>

#include "core/game/game.hpp"

namespace gadgetry::test {

enum class Filling : std::uint8_t {
    /// As little as the game allows, so that each step of a search has far to go.
    Empty,
    /// The game's samples side by side, or random moves and clauses.
    Crowded
};

/// A valid board of the largest size that docs/files.md states for the game.
Board largestBoard(const Game& game, Filling filling);

}  // namespace gadgetry::test
