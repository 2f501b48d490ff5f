#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "core/base/budget.hpp"
#include "core/games/tumbleweed/solver/arena.hpp"

namespace gadgetry::tumbleweed {

/// What the prover can make of a door by moves inside a zone, with the opponent to move.
enum class Hold : std::uint8_t {
    None,
    /// It gets the door only if it moves first.
    Hot,
    /// One answer to any move shuts the opponent out.
    Guarded,
    /// The opponent is shut out for good.
    Sealed,
    Owned
};

/// Some cells round a door, played as a game of their own. Every other cell of the core counts as
/// a stone of the opponent, so what holds here holds whatever happens outside.
class Zone {
public:
    /// A zone up to this size is searched deeper, which finds races for its door.
    static constexpr int smallSize = 4;

    /// The door is the first of the sites. The prover plays to get it if `enterable`, and else to
    /// keep the opponent out.
    Zone(const Arena& core, std::vector<Site> sites, Colour prover, bool enterable, Budget& budget);

    const std::vector<Site>& sites() const { return sites_; }

    bool isSmall() const { return countOf(sites_) <= smallSize; }

    /// To be called when the stone on `sites()[place]` changes.
    void put(int place, Stone stone);

    /// Refuses (see `guarded`) when the budget is spent.
    Hold hold();

private:
    Hold evaluate();
    bool isSealed() const;
    bool canSeal();
    bool isGuarded();
    /// With at most so many moves of the prover.
    bool takesAsFirst(int moves);
    bool takesAsSecond(int moves);

    /// Whether the test passes after some move of that side.
    template <class Test>
    bool afterSomeMove(Colour mover, const Test& test);

    std::vector<Site> sites_;
    Arena local_;
    Arena start_;
    /// The sites of `local_` that differ from the start, in order.
    std::vector<Site> changed_;
    Site door_;
    Colour prover_;
    bool enterable_;
    Budget* budget_;
    std::optional<Hold> hold_;
    std::unordered_map<Key, Hold> known_;
};

}  // namespace gadgetry::tumbleweed
