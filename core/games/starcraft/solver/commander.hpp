#pragma once

#include "core/games/starcraft/rules/physics.hpp"

namespace gadgetry::starcraft {

/// Turns orders into moves, and plays them under the real rules. An order that fails is false, and
/// leaves nothing behind. Units keep out of the tanks' range unless an order says otherwise. Once
/// the budget is spent, every order fails.
class Commander {
public:
    Commander(const StarCraftPhysics& level, tiles::State state, Budget& budget)
        : level_(level), budget_(budget), state_(std::move(state)) {}

    const tiles::State& state() const { return state_; }

    const Line& line() const { return line_; }

    /// These two are for the selected unit.
    bool walkTo(Cell goal);
    bool deliver();
    /// Also into a depot, and through fire: behind a decoy if one is at hand.
    bool march(Cell goal);

    /// The nearest Probe that can do so brings the whole field to a Nexus.
    bool harvest(Cell field);
    /// By the nearest unit or, where there is none, by a new Zealot.
    bool raze(Cell depot);
    /// One unit draws the fire, and another runs along the lane. Only its two ends are out of
    /// range.
    bool cross(const std::vector<Cell>& lane);

private:
    using Goal = std::function<bool(Cell)>;
    using Order = std::function<bool()>;

    bool attempt(const Order& order);
    bool play(tiles::Move move);
    bool select(Cell unit);
    /// The selected unit steps along the cells after the first, and stays alive.
    bool follow(const std::vector<Cell>& course);
    /// To the nearest cell that is a goal, which need not be free. Empty if there is no way.
    std::vector<Cell> courseTo(Cell from, const Goal& isGoal, bool throughFire = false) const;
    /// Those that have a way to the cell, nearest first.
    std::vector<Cell> unitsNear(Cell cell) const;
    /// Walks up to the goal, and steps into it.
    bool goInto(const Goal& isGoal);
    bool fetch(Cell post, std::optional<Cell> spared);
    /// A cell beside `post` from which a decoy can step into range, and that step.
    std::vector<Cell> decoyStepNear(Cell post, Cell firstUnderFire) const;

    const StarCraftPhysics& level_;
    Budget& budget_;
    tiles::State state_;
    Line line_;
};

}  // namespace gadgetry::starcraft
