#pragma once

#include <unordered_map>
#include <vector>

#include "core/base/budget.hpp"
#include "core/games/tumbleweed/solver/arena.hpp"

namespace gadgetry::tumbleweed {

/// Decides exactly whether one side can force a stone onto a dead end, where none can be captured.
/// Nobody passes who can place, since an extra or stronger stone never hurts its owner.
class Access {
public:
    /// The arena is asked about as it is at each call. Nobody plays on the `barred` sites.
    Access(Arena& arena, Site goal, Colour taker, const SiteSet& barred, Budget& budget);

    /// These refuse (see `guarded`) when the budget is spent.
    bool asFirst() { return search(taker_); }

    bool asSecond() { return search(rival(taker_)); }

private:
    bool search(Colour mover);
    bool tryMoves(Colour mover);
    /// Whether the taker can no longer get there, even if it alone moves.
    bool isHopeless() const;

    Arena& arena_;
    Site goal_;
    Colour taker_;
    Budget& budget_;
    /// The nearest to the goal first. Others cannot matter.
    std::vector<Site> playable_;
    SiteSet barred_;
    std::unordered_map<Key, bool> known_;
};

}  // namespace gadgetry::tumbleweed
