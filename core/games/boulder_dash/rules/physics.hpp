#pragma once

#include <set>

#include "core/frameworks/tiles/walker.hpp"
#include "core/games/boulder_dash/boulder_dash.hpp"

namespace gadgetry::boulders {

/// A cell's code is the kind of its piece.
inline constexpr tiles::Code empty = 0;
inline constexpr tiles::Code dirt = dirtPiece.value;
inline constexpr tiles::Code boulder = boulderPiece.value;
inline constexpr tiles::Code diamond = diamondPiece.value;

/// The cells that can change are the dirt, and all that a boulder or a diamond might come to.
class BoulderPhysics final : public tiles::Walker {
public:
    explicit BoulderPhysics(const Board& board);

    Cell exit() const { return exit_; }

    /// Whether nothing would fall or roll before the miner disturbs it.
    bool beginsAtRest() const { return restless_.empty(); }

    bool isSolved(const tiles::State& state) const override;
    int tasksLeft(const tiles::State& state) const override;
    Message status(const tiles::State& state) const override;
    Verdict solve(SolveOptions options, Budget& budget) const override;

protected:
    Message obstacle(const tiles::State& state, tiles::Move move) const override;
    void apply(Turn& turn, tiles::Move move) const override;
    void depictCell(BoardEdit& edit, Cell cell, tiles::Code code) const override;

private:
    struct LowestFirst {
        bool operator()(Cell one, Cell other) const {
            return std::pair(other.y, one.x) < std::pair(one.y, other.x);
        }
    };

    using Disturbed = std::set<Cell, LowestFirst>;

    void trackWaysOf(std::vector<Cell> objects);
    bool isEmpty(const tiles::State& state, Cell cell) const;
    /// Where a boulder or diamond on this cell would go next.
    std::optional<Cell> nextPlace(const tiles::State& state, Cell cell) const;
    void disturbAround(const tiles::State& state, Cell vacated, Disturbed& disturbed) const;
    void settle(Turn& turn, Disturbed disturbed) const;

    Cell exit_;
    Disturbed restless_;
};

}  // namespace gadgetry::boulders
