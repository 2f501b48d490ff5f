#pragma once

#include "core/frameworks/tiles/clocked.hpp"
#include "core/frameworks/tiles/course.hpp"
#include "core/games/tron/tron.hpp"

namespace gadgetry::tron {

constexpr GroundKind rivalTrail(Direction onward) {
    return GroundKind(firstRivalTrail.value + static_cast<int>(onward));
}

/// What the opponents do if the player leaves them alone.
struct Forecast {
    static constexpr int never = std::numeric_limits<int>::max();

    /// The first tick, from 1, in which an opponent rides into a cell.
    tiles::CellMap<int> takenAt;
    int firstCrash = 0;
    int lastCrash = 0;
};

/// A cell's code is its ground, and the actors are the opponents. Waiting rides straight on.
class TronPhysics final : public tiles::Clocked {
public:
    explicit TronPhysics(const Board& board);

    bool isFree(const tiles::State& state, Cell cell) const {
        return at(state, cell) == grid.value;
    }

    /// It is cut short if the budget runs out.
    Forecast forecast(Budget& budget) const;

    bool isSolved(const tiles::State& state) const override {
        return !isDead(state) && state.actors.empty();
    }

    int tasksLeft(const tiles::State& state) const override;
    Message label(tiles::Move move) const override;
    Result<Line> approach(const tiles::State& state, Cell cell) const override;
    Message status(const tiles::State& state) const override;
    Verdict solve(SolveOptions options, Budget& budget) const override;

protected:
    Message obstacle(const tiles::State& state, tiles::Move move) const override;
    void apply(Turn& turn, tiles::Move move) const override;
    void depictCell(BoardEdit& edit, Cell cell, tiles::Code code) const override;

private:
    /// For the forecast: a tick in which the player's cycle stands still.
    static constexpr tiles::Move standStill{pass.action + 1};

    Direction headingOf(const tiles::Actor& rival) const;
    void wipeTrail(Turn& turn, Cell end) const;
};

}  // namespace gadgetry::tron
