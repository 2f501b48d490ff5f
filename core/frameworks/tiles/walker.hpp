#pragma once

#include "core/board/direction.hpp"
#include "core/frameworks/tiles/physics.hpp"

namespace gadgetry::tiles {

/// The physics of a game in which the player steers an avatar. The first four actions are numbered
/// as the directions are.
class Walker : public Physics {
public:
    /// The pose of an avatar that has lost its life. Those below it are a game's own.
    static constexpr int dead = 2;
    static constexpr int poses = 3;

    bool isDead(const State& state) const final { return state.pose == dead; }

    std::vector<Move> moves(const State& state) const final;
    std::string text(Move move) const final;
    Message label(Move move) const override;
    std::vector<ElementId> clicks(const State& state, Move move) const final;
    Message refusal(const State& state, std::string_view text) const final;
    Result<Line> approach(const State& state, Cell cell) const final;
    Verdict solve(SolveOptions options, Budget& budget) const override;

    /// True only if no play solves the level from here.
    virtual bool isHopeless(const State& /*state*/) const { return false; }

    /// What is still to be collected or done, to steer the search.
    virtual int tasksLeft(const State& /*state*/) const { return 0; }

protected:
    /// `letters` has one for each action.
    Walker(const Board& board, const Palette& palette, PieceKind avatar,
           std::string_view letters = "lurd");

    static Direction directionOf(Move move) { return static_cast<Direction>(move.action); }

    static Message wallInTheWay();

    /// Empty if the move is allowed.
    virtual Message obstacle(const State& state, Move move) const = 0;

private:
    std::string_view letters_;
};

/// The arrow keys, and the space bar for a fifth action.
std::map<Control, std::string> walkerControls(std::string_view letters = "lurd");

}  // namespace gadgetry::tiles
