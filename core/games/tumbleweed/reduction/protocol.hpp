#pragma once

#include <optional>

#include "core/games/tumbleweed/format/position.hpp"
#include "core/games/tumbleweed/reduction/grid.hpp"

namespace gadgetry::tumbleweed {

enum class Phase : std::uint8_t { Variables, Clauses, RedIsThrough, RedIsStuck };

enum class Offence : std::uint8_t { RedStrayed, WhiteSkippedVariable, WhiteIgnoredThreat };

/// How a play has kept to the paper's protocol. Red may begin phase II early, which changes
/// nothing.
struct Protocol {
    /// Where it stands, or stood at the offence.
    Phase phase = Phase::Variables;
    std::optional<Offence> offence = {};
    /// From 1.
    int offendingMove = 0;
    /// The variables in the order taken, for as long as the sides took them in turn.
    std::vector<Variable> taken = {};
    bool takenInTurn = true;
};

/// The moves must be legal. Those after the protocol's end cost nothing.
Protocol readProtocol(const Grid& grid, const Board& start, const Line& moves);

}  // namespace gadgetry::tumbleweed
