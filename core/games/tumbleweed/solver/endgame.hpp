#pragma once

#include <limits>

#include "core/base/budget.hpp"
#include "core/games/tumbleweed/solver/arena.hpp"
#include "core/search/state_table.hpp"

namespace gadgetry::tumbleweed {

/// The exact final margin of the positions that can follow one start.
///
/// An extra or stronger stone never hurts its owner, so a side passes only when no placement could
/// matter. Play then fills every cell that anyone sees, and both ways of scoring agree.
class Endgame {
public:
    /// A cell is played on at most six times, so this also bounds the depth of the recursion.
    static constexpr int mostCells = 400;

    Endgame(Contest contest, Budget& budget);

    /// Whether Red gets at least this margin, if no pass has just been made. Refuses (see
    /// `guarded`) when the budget is spent.
    bool reaches(const Field& field, Colour mover, int margin);
    /// A move that keeps Red at that margin or, for White, below it. Nothing if none is needed.
    std::optional<Spot> keepingMove(const Field& field, Colour mover, int margin);

private:
    /// What one side may get, and what it gets for sure.
    struct SideReach {
        Colour colour;
        SiteSet possible;
        SiteSet sure = SiteSet();
        /// Filling the sure cells could help to take others.
        bool fillingHelps = false;
    };

    struct Bounds {
        int least = std::numeric_limits<int>::min();
        int most = std::numeric_limits<int>::max();
    };

    struct Choice {
        int promise;
        Site site;
        Stone stone;
    };

    bool search(Colour mover, int margin);
    void findSure(SideReach& own, const SideReach& other) const;
    bool isIdle(Site site, const SideReach& reach) const;
    std::vector<Choice> choices(const SideReach& reach) const;

    Arena arena_;
    int settled_;
    Budget& budget_;
    StateTable<Bounds> table_;
};

}  // namespace gadgetry::tumbleweed
