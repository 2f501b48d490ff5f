#pragma once

#include <optional>
#include <vector>

#include "core/board/board.hpp"
#include "core/games/tumbleweed/reduction/grid.hpp"

namespace gadgetry::tumbleweed {

/// Red's next move towards β, and White's moves that stop it.
struct Threat {
    Cell target;
    std::vector<Cell> replies = {};
};

/// What the stones on a reduced board say about the protocol, however they got there.
class Race {
public:
    Race(const Grid& grid, const Board& board) : grid_(grid), board_(board) {}

    bool shows(Cell cell, Colour colour) const;
    /// Whether the side can put a stone there, and has none there yet.
    bool canGain(Cell cell, Colour colour) const;

    /// It goes to whoever moves there first.
    bool isFree(const Column& column) const;
    std::vector<const Column*> freeColumns() const;

    /// None once Red is in β.
    std::optional<Threat> threat() const;
    bool redHasBeta() const;

    bool isEntered(SpineId spine) const;
    bool allEntered() const;
    /// Whether a red stone there is a move of phase II: on an incident, or a first entrance.
    bool isPhaseTwoCell(Cell cell) const;
    /// Such a move towards a clause that Red has not entered.
    std::optional<Cell> nextAdvance() const;
    /// Whether White could hide or take the door of γ with its next move.
    bool isGammaAtRisk(const Spine& spine) const;

private:
    /// The empty cells that `from` sees that way, on which White can play.
    std::vector<Cell> blocksFrom(Cell from, Cell step) const;

    const Grid& grid_;
    const Board& board_;
};

}  // namespace gadgetry::tumbleweed
