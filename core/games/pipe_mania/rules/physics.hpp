#pragma once

#include "core/frameworks/tiles/walker.hpp"
#include "core/games/pipe_mania/pipe_mania.hpp"

namespace gadgetry::pipes {

constexpr int openingTo(Direction direction) {
    return 1 << indexOf(direction);
}

/// A cell's code is its pipe's openings, and the stock is the length still to lay.
class PipePhysics final : public tiles::Walker {
public:
    explicit PipePhysics(const Board& board);

    /// Whether the pipe could come to this cell going that way.
    bool canEnter(const tiles::State& state, Cell cell, Direction direction) const;

    bool isSolved(const tiles::State& state) const override { return state.stock == 0; }

    bool isHopeless(const tiles::State& state) const override;
    Message status(const tiles::State& state) const override;
    Verdict solve(SolveOptions options, Budget& budget) const override;

protected:
    Message obstacle(const tiles::State& state, tiles::Move move) const override;
    void apply(Turn& turn, tiles::Move move) const override;
    void depictCell(BoardEdit& edit, Cell cell, tiles::Code code) const override;
};

/// No pipe from the open end is longer. A corridor whose loss would cut the level in two can be
/// passed only once, so of several dead ends only the largest counts.
int longestPossible(const PipePhysics& level, const tiles::State& state);

}  // namespace gadgetry::pipes
