#pragma once

#include "core/games/lode_runner/mine.hpp"

namespace gadgetry::lode {

/// All that might still happen from a state, if time and the guards' will did not count: where the
/// runner and the guards might come, and which bricks might be open. It errs only by allowing more.
class Outlook {
public:
    Outlook(const Mine& mine, const tiles::State& state);

    /// Whether some gold or the exit is out of the runner's reach.
    bool isHopeless() const;

    /// For each cell, row by row: the runner needs at least so many ticks to come next to a brick
    /// or a guard. The count stops at the life of a hole.
    std::vector<std::uint8_t> ticksToTrouble() const;

private:
    enum Mark : std::uint8_t { Runner = 1, Guard = 2, Hole = 4 };

    std::size_t placeOf(Cell cell) const;
    bool has(Cell cell, Mark mark) const;

    bool isBrick(Cell cell) const { return mine_.at(state_, cell) >= brick; }

    bool mayBeOpen(Cell cell) const;
    bool maySupport(Cell cell) const;
    bool mayStep(Cell from, Direction direction) const;
    void add(Cell cell, Mark mark);
    void spreadFrom(Cell cell, Mark who);

    const Mine& mine_;
    const tiles::State& state_;
    Extent extent_;
    std::vector<std::uint8_t> marks_;
    std::vector<std::pair<Cell, Mark>> waiting_;
};

}  // namespace gadgetry::lode
