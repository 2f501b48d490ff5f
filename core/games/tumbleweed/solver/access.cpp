#include "core/games/tumbleweed/solver/access.hpp"

#include <algorithm>

namespace gadgetry::tumbleweed {

Access::Access(Arena& arena, Site goal, Colour taker, const SiteSet& barred, Budget& budget)
    : arena_(arena), goal_(goal), taker_(taker), budget_(budget), barred_(barred) {
    SiteSet met(arena.size());
    met.add(goal);
    playable_ = {goal};
    for (std::size_t done = 0; done < playable_.size(); ++done) {
        for (const Site next : arena.neighbours(playable_[done])) {
            if (!Arena::isRock(next) && !barred.has(next) && met.add(next)) {
                playable_.push_back(next);
            }
        }
    }
}

bool Access::isHopeless() const {
    SiteSet unused(arena_.size());
    for (const Site site : arena_.sites()) {
        if (barred_.has(site) && arena_[site].colour() != taker_) {
            unused.add(site);
        }
    }
    return !arena_.reachAvoiding(taker_, unused).has(goal_);
}

bool Access::search(Colour mover) {
    if (!arena_[goal_].empty()) {
        return arena_[goal_].colour() == taker_;
    }
    Key key(1, static_cast<char>(mover));
    arena_.appendStones(key);
    if (const auto found = known_.find(key); found != known_.end()) {
        return found->second;
    }
    spendOrRefuse(budget_);
    const bool taken = !isHopeless() && tryMoves(mover);
    known_.emplace(std::move(key), taken);
    return taken;
}

bool Access::tryMoves(Colour mover) {
    const bool takerMoves = mover == taker_;
    bool placed = false;
    for (const Site site : playable_) {
        if (const std::optional<Stone> stone = arena_.placement(site, mover)) {
            placed = true;
            const TrialStone trial(arena_, site, *stone);
            if (search(rival(mover)) == takerMoves) {
                return takerMoves;
            }
        }
    }
    return !takerMoves && (placed || search(taker_));
}

}  // namespace gadgetry::tumbleweed
