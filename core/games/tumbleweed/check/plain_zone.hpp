#pragma once

#include <map>

#include "core/base/budget.hpp"
#include "core/games/tumbleweed/check/plain_board.hpp"
#include "core/rules/outcome.hpp"

namespace gadgetry::tumbleweed {

/// Some cells round a door, as a game of their own in which the loser is to move. Every other cell
/// of the core counts as the loser's stone, so what holds here holds whatever happens there.
class PlainZone {
public:
    enum class Claim : std::uint8_t {
        /// The loser can never get the door.
        Sealed,
        /// After any move of the loser it is sealed, or one answer seals it.
        Guarded,
        /// The winner gets the door.
        Owned,
        /// The winner gets it if it moves first.
        Raced
    };

    /// The door is the first of the cells.
    PlainZone(const PlainBoard& core, std::vector<int> cells, Colour winner, Budget& budget);

    int door() const { return door_; }

    /// Sorted.
    const std::vector<int>& cells() const { return cells_; }

    /// For that position of the core. Refuses (see `guarded`) when the budget is spent.
    bool holds(Claim claim, const PlainBoard& core);

private:
    bool decide(Claim claim);
    bool isSealed() const;
    bool canSeal();
    bool takesMovingFirst(int moves);
    bool takesMovingSecond(int moves);
    template <class Test>
    bool afterSomeMove(Colour mover, const Test& test);

    int door_;
    std::vector<int> cells_;
    Colour winner_;
    PlainBoard local_;
    int localDoor_;
    Budget* budget_;
    std::map<std::pair<Claim, Key>, bool> known_;
};

}  // namespace gadgetry::tumbleweed
