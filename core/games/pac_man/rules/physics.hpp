#pragma once

#include "core/frameworks/tiles/clocked.hpp"
#include "core/frameworks/tiles/course.hpp"
#include "core/games/pac_man/pac_man.hpp"

namespace gadgetry::pacman {

/// A cell's code is its pill, and the stock counts the pills. A ghost's variant is the direction of
/// its next step.
class PacManPhysics final : public tiles::Clocked {
public:
    static constexpr tiles::Code noPill = 0;
    static constexpr tiles::Code plainPill = 1;
    static constexpr tiles::Code powerPill = 2;

    explicit PacManPhysics(const Board& board);

    int patrol() const { return patrol_; }

    int flight() const { return flight_; }

    int power() const { return power_; }

    static int frightIn(const tiles::State& state) { return state.counters[frightCounter]; }

    bool isOpen(Cell cell) const { return open_[cell]; }

    std::vector<Direction> exitsOf(Cell cell) const;
    /// The house that a ghost on this cell is sent to, or is in.
    std::optional<Cell> homeOf(Cell cell) const;
    Cell frontOf(Cell house) const;

    bool isSolved(const tiles::State& state) const override;

    int tasksLeft(const tiles::State& state) const override { return state.stock; }

    Message status(const tiles::State& state) const override;
    Verdict solve(SolveOptions options, Budget& budget) const override;

protected:
    Message obstacle(const tiles::State& state, tiles::Move move) const override;
    void apply(Turn& turn, tiles::Move move) const override;
    void depictCell(BoardEdit& edit, Cell cell, tiles::Code code) const override;

private:
    static constexpr std::size_t clockCounter = 0;
    static constexpr std::size_t frightCounter = 1;

    void findHomes();
    void eat(Turn& turn) const;
    void meetGhosts(tiles::State& state) const;
    void runClock(tiles::State& state) const;
    void moveGhosts(tiles::State& state) const;
    void reverseGhosts(tiles::State& state) const;
    /// The exit that the ghost's mode prefers. It is `shunned` only in a dead end.
    Direction steer(const tiles::State& state, Cell cell, Direction shunned) const;

    int patrol_;
    int flight_;
    int power_;
    tiles::CellMap<bool> open_;
    tiles::CellMap<std::optional<Cell>> homes_;
};

}  // namespace gadgetry::pacman
