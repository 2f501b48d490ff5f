#pragma once

#include "core/frameworks/tiles/clocked.hpp"
#include "core/games/lode_runner/lode_runner.hpp"

namespace gadgetry::lode {

inline constexpr tiles::Code gold = 1;
/// A hole's code is higher by the ticks that it has left.
inline constexpr tiles::Code brick = 2;

inline constexpr Cell below = stepOf(Direction::Down);

/// The cells that can change are the bricks and the gold. The stock counts the gold that is left.
class LodeRunnerPhysics final : public tiles::Clocked {
public:
    static constexpr tiles::Move digLeft{5};
    static constexpr tiles::Move digRight{6};

    explicit LodeRunnerPhysics(const Board& board);

    Cell exit() const { return exit_; }

    static bool isDig(tiles::Move move) { return move == digLeft || move == digRight; }

    static bool hasGuard(const tiles::State& state, Cell cell);
    bool isSupported(const tiles::State& state, Cell cell) const;
    /// Where the move takes the runner, which for a dig is nowhere. Nothing if it is not allowed.
    std::optional<Cell> runnerAfter(const tiles::State& state, tiles::Move move) const;
    /// Whether no guard could move, wherever the runner were.
    bool guardsAreBoxedIn(const tiles::State& state) const;
    /// The ticks until the last hole has closed.
    static int ticksToHeal(const tiles::State& state);

    bool isSolved(const tiles::State& state) const override;
    int tasksLeft(const tiles::State& state) const override;
    std::vector<ElementId> clicks(const tiles::State& state, tiles::Move move) const override;
    Message status(const tiles::State& state) const override;
    Verdict solve(SolveOptions options, Budget& budget) const override;

protected:
    Message obstacle(const tiles::State& state, tiles::Move move) const override;
    void apply(Turn& turn, tiles::Move move) const override;
    void depictCell(BoardEdit& edit, Cell cell, tiles::Code code) const override;

private:
    static Cell brickFor(Cell runner, tiles::Move dig);
    bool isSolid(const tiles::State& state, Cell cell) const;
    /// For someone who is supported, and heedless of guards.
    bool canStep(const tiles::State& state, Cell from, Direction direction) const;
    bool guardCanStep(const tiles::State& state, Cell from, Direction direction) const;
    bool canDig(const tiles::State& state, tiles::Move dig) const;
    Cell guardAfter(const tiles::State& state, Cell guard) const;
    void ageHoles(Turn& turn) const;

    Cell exit_;
};

}  // namespace gadgetry::lode
