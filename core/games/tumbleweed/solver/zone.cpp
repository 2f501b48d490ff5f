#include "core/games/tumbleweed/solver/zone.hpp"

#include <algorithm>

namespace gadgetry::tumbleweed {

Zone::Zone(const Arena& core, std::vector<Site> sites, Colour prover, bool enterable,
           Budget& budget)
    : sites_(std::move(sites)),
      local_(core, sites_, Arena::rockOf(rival(prover))),
      start_(local_),
      door_(local_.sites().front()),
      prover_(prover),
      enterable_(enterable),
      budget_(&budget) {}

void Zone::put(int place, Stone stone) {
    const Site site = local_.sites()[place];
    local_.put(site, stone);
    std::erase(changed_, site);
    if (stone != start_[site]) {
        changed_.insert(std::ranges::lower_bound(changed_, site), site);
    }
    hold_.reset();
}

Hold Zone::hold() {
    if (hold_) {
        return *hold_;
    }
    Key key = local_.keyOf(changed_);
    const auto found = known_.find(key);
    const Hold hold = found == known_.end() ? evaluate() : found->second;
    if (found == known_.end()) {
        known_.emplace(std::move(key), hold);
    }
    hold_ = hold;
    return hold;
}

template <class Test>
bool Zone::afterSomeMove(Colour mover, const Test& test) {
    spendOrRefuse(*budget_, 0);
    return std::ranges::any_of(local_.sites(), [&](Site site) {
        const std::optional<Stone> stone = local_.placement(site, mover);
        if (!stone) {
            return false;
        }
        const TrialStone trial(local_, site, *stone);
        return test();
    });
}

Hold Zone::evaluate() {
    if (enterable_) {
        const int moves = isSmall() ? 2 : 1;
        if (takesAsSecond(moves)) {
            return Hold::Owned;
        }
        return isSmall() && takesAsFirst(moves + 1) ? Hold::Hot : Hold::None;
    }
    if (isSealed()) {
        return Hold::Sealed;
    }
    return isGuarded() ? Hold::Guarded : Hold::None;
}

bool Zone::isSealed() const {
    return !local_.reach(rival(prover_)).has(door_);
}

bool Zone::canSeal() {
    return local_[door_].colour() != rival(prover_) &&
           (isSealed() || afterSomeMove(prover_, [this] { return isSealed(); }));
}

bool Zone::isGuarded() {
    return local_[door_].colour() != rival(prover_) &&
           !afterSomeMove(rival(prover_), [this] { return !canSeal(); });
}

bool Zone::takesAsFirst(int moves) {
    if (local_[door_].colour() == rival(prover_)) {
        return false;
    }
    return local_.placement(door_, prover_) ||
           (moves > 1 && afterSomeMove(prover_, [&] { return takesAsSecond(moves - 1); }));
}

bool Zone::takesAsSecond(int moves) {
    if (local_[door_].colour() == prover_) {
        return true;
    }
    return takesAsFirst(moves) &&
           !afterSomeMove(rival(prover_), [&] { return !takesAsFirst(moves); });
}

}  // namespace gadgetry::tumbleweed
