#pragma once

#include "core/games/lode_runner/rules/physics.hpp"

namespace gadgetry::lode {

/// All that might still happen from a state, if time and the guards' will did not count: where the
/// runner and the guards might come, and which bricks might be open. It errs only by allowing more.
class RelaxedReachability {
public:
    RelaxedReachability(const LodeRunnerPhysics& physics, const tiles::State& state);

    /// Whether some gold or the exit is out of the runner's reach.
    bool isHopeless() const;

    /// For each cell, row by row: the runner needs at least so many ticks to come next to a brick
    /// or a guard. The count stops at the life of a hole.
    std::vector<std::uint8_t> ticksToTrouble() const;

private:
    enum Mark : std::uint8_t { Runner = 1, Hole = 2 };

    /// Which guard may come to a cell, since none can stand on his own head. The others are
    /// numbered from 1.
    using Who = int;
    static constexpr Who nobody = 0;
    static constexpr Who anybody = -1;

    std::size_t placeOf(Cell cell) const;
    bool has(Cell cell, Mark mark) const;
    Who guardAt(Cell cell) const;

    bool isBrick(Cell cell) const { return physics_.at(state_, cell) >= brick; }

    bool mayBeOpen(Cell cell) const;
    bool maySupport(Cell cell, Who who) const;
    bool mayStep(Cell from, Direction direction, Who who) const;
    void addRunner(Cell cell);
    void addHole(Cell cell);
    void addGuard(Cell cell, Who who);
    /// A new hole or foothold may let those around it go further.
    void revisitAround(Cell cell);
    void spreadFrom(Cell cell);

    const LodeRunnerPhysics& physics_;
    const tiles::State& state_;
    Extent extent_;
    std::vector<std::uint8_t> marks_;
    std::vector<Who> guards_;
    std::vector<Cell> waiting_;
};

}  // namespace gadgetry::lode
