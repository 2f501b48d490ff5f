#pragma once

#include "core/games/snowman/rules/rules.hpp"

namespace gadgetry::snowman {

/// Turns pushes into real moves, by the rules and with the shortest walks between them.
class Walker {
public:
    Walker(const SnowmanRules& rules, SnowmanRules::State state);

    /// These are false if there is no free way, or the rules refuse.
    bool walkTo(Spot goal);
    bool push(Push push);
    /// Pushes a ball along a row or a column.
    bool roll(Cell from, Cell to);

    const SnowmanRules::State& state() const { return state_; }

    Line takeMoves() { return std::exchange(moves_, {}); }

private:
    void make(Direction direction);

    const SnowmanRules& rules_;
    SnowmanRules::State state_;
    Line moves_;
    /// The way on towards the goal. It is empty between walks, so that a short one costs little.
    std::vector<std::optional<Direction>> onward_;
};

}  // namespace gadgetry::snowman
