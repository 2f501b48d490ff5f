#pragma once

#include "core/frameworks/tiles/walker.hpp"
#include "core/games/skweek/skweek.hpp"

namespace gadgetry::skweek {

/// A cell's code is its ground, and the stock counts the blue ones. The tile under the ball counts
/// as painted.
class SkweekPhysics final : public tiles::Walker {
public:
    explicit SkweekPhysics(const Board& board);

    static bool needsPaint(tiles::Code code) { return code == blue.value || code == cracked.value; }

    bool isSolved(const tiles::State& state) const override;
    /// Whether holes and walls cut off a blue tile.
    bool isHopeless(const tiles::State& state) const override;
    int tasksLeft(const tiles::State& state) const override;
    Message status(const tiles::State& state) const override;

protected:
    Message obstacle(const tiles::State& state, tiles::Move move) const override;
    void apply(Turn& turn, tiles::Move move) const override;
    void depictCell(BoardEdit& edit, Cell cell, tiles::Code code) const override;

private:
    GroundKind groundAt(const tiles::State& state, Cell cell) const {
        return canChange(cell) ? GroundKind(at(state, cell)) : board().ground(cell);
    }
};

}  // namespace gadgetry::skweek
