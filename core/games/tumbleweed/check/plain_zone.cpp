#include "core/games/tumbleweed/check/plain_zone.hpp"

#include <utility>

namespace gadgetry::tumbleweed {
namespace {

std::vector<int> sortedCells(std::vector<int> cells) {
    std::ranges::sort(cells);
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
    return cells;
}

}  // namespace

PlainZone::PlainZone(const PlainBoard& core, std::vector<int> cells, Colour winner, Budget& budget)
    : door_(cells.front()),
      cells_(sortedCells(std::move(cells))),
      winner_(winner),
      local_(core.part(cells_, [winner](int) { return Stone(rival(winner), fullStrength); })),
      localDoor_(PlainBoard::first +
                 static_cast<int>(std::ranges::find(cells_, door_) - cells_.begin())),
      budget_(&budget) {}

bool PlainZone::holds(Claim claim, const PlainBoard& core) {
    Key key(cells_.size(), ' ');
    for (std::size_t place = 0; place < cells_.size(); ++place) {
        local_.stones[PlainBoard::first + place] = core.stones[cells_[place]];
        key[place] = core.stones[cells_[place]].byte();
    }
    const auto [entry, isNew] = known_.try_emplace({claim, std::move(key)});
    if (isNew) {
        entry->second = decide(claim);
    }
    return entry->second;
}

template <class Test>
bool PlainZone::afterSomeMove(Colour mover, const Test& test) {
    spendOrRefuse(*budget_, 0);
    bool passes = false;
    for (int cell = PlainBoard::first; cell < local_.end() && !passes; ++cell) {
        if (const std::optional<Stone> stone = local_.placement(cell, mover)) {
            const Stone before = std::exchange(local_.stones[cell], *stone);
            passes = test();
            local_.stones[cell] = before;
        }
    }
    return passes;
}

bool PlainZone::decide(Claim claim) {
    // Longer ways to a door are followed only in small zones, where that is cheap.
    constexpr int smallSize = 4;
    const int moves = countOf(cells_) <= smallSize ? 2 : 1;
    switch (claim) {
        case Claim::Sealed:
            return isSealed();
        case Claim::Guarded:
            return isSealed() || (local_.stones[localDoor_].colour() != rival(winner_) &&
                                  !afterSomeMove(rival(winner_), [this] { return !canSeal(); }));
        case Claim::Owned:
            return takesMovingSecond(moves);
        case Claim::Raced:
            break;
    }
    return takesMovingFirst(moves + 1);
}

bool PlainZone::isSealed() const {
    return local_.reach(rival(winner_))[localDoor_] == 0;
}

bool PlainZone::canSeal() {
    return local_.stones[localDoor_].colour() != rival(winner_) &&
           (isSealed() || afterSomeMove(winner_, [this] { return isSealed(); }));
}

bool PlainZone::takesMovingFirst(int moves) {
    return local_.stones[localDoor_].colour() != rival(winner_) &&
           (local_.placement(localDoor_, winner_) ||
            (moves > 1 && afterSomeMove(winner_, [&] { return takesMovingSecond(moves - 1); })));
}

bool PlainZone::takesMovingSecond(int moves) {
    return local_.stones[localDoor_].colour() == winner_ ||
           (takesMovingFirst(moves) &&
            !afterSomeMove(rival(winner_), [&] { return !takesMovingFirst(moves); }));
}

}  // namespace gadgetry::tumbleweed
