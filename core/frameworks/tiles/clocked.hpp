#pragma once

#include "core/board/direction.hpp"
#include "core/frameworks/tiles/physics.hpp"

namespace gadgetry::tiles {

/// The physics of a game in which the player steers an avatar against a clock. Every move takes one
/// tick, in which the rest of the level moves too. The first four actions are numbered as the
/// directions are, the fifth waits, and a game may add more.
class Clocked : public Physics {
public:
    /// The poses below this one are the directions in which the avatar faces.
    static constexpr int dead = 4;
    static constexpr int poses = 5;
    static constexpr Move pass{4};

    struct Action {
        std::string text;
        Message label;
    };

    bool isDead(const State& state) const final { return state.pose == dead; }

    std::vector<Move> moves(const State& state) const override;
    std::string text(Move move) const override;
    Message label(Move move) const override;
    /// The cell beside the avatar, or its own for any other action.
    std::vector<ElementId> clicks(const State& state, Move move) const override;
    Message refusal(const State& state, std::string_view text) const override;
    /// A quickest way there alive, by steps and waits.
    Result<Line> approach(const State& state, Cell cell) const override;
    /// Tick by tick.
    Verdict solve(SolveOptions options, Budget& budget) const override;

    /// Steps and waits that reach the cell alive, by states that `allows`. Nothing if there are
    /// none, or the budget runs out.
    std::optional<Line> wayTo(const State& state, Cell cell,
                              const std::function<bool(const State&)>& allows,
                              Budget& budget) const;

    /// Plays the moves on the state for as long as they are legal and the level is not solved, and
    /// returns those.
    Line playOn(State& state, const Line& line) const;

    /// True only if no play solves the level from here.
    virtual bool isHopeless(const State& /*state*/) const { return false; }

    /// What is still to be collected or done, to steer the search.
    virtual int tasksLeft(const State& /*state*/) const { return 0; }

protected:
    Clocked(const Board& board, const Palette& palette, PieceKind avatar,
            std::vector<Action> moreActions = {});

    static bool isStep(Move move) { return move.action < pass.action; }

    static Direction directionOf(Move move) { return static_cast<Direction>(move.action); }

    static Message wallInTheWay() { return msg("tiles", "A wall is in the way."); }

    static Message noSafeWay();

    /// Empty if the move is allowed. Waiting always must be.
    virtual Message obstacle(const State& state, Move move) const = 0;

private:
    std::vector<Action> actions_;
};

/// The moves from each cell to the next, which must be its neighbour.
Line stepsAlong(const std::vector<Cell>& course);

/// The arrow keys, and the space bar to wait.
std::map<Control, std::string> clockedControls();

}  // namespace gadgetry::tiles
