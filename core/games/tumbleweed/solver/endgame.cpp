#include "core/games/tumbleweed/solver/endgame.hpp"

#include <algorithm>

#include "core/base/result.hpp"

namespace gadgetry::tumbleweed {

Endgame::Endgame(Contest contest, Budget& budget)
    : arena_(std::move(contest.arena)), settled_(contest.settled), budget_(budget) {}

bool Endgame::reaches(const Field& field, Colour mover, int margin) {
    arena_.load(field);
    return search(mover, margin - settled_);
}

std::optional<Spot> Endgame::keepingMove(const Field& field, Colour mover, int margin) {
    arena_.load(field);
    SideReach own{mover, arena_.reach(mover)};
    findSure(own, {rival(mover), arena_.reach(rival(mover))});
    for (const Choice& choice : choices(own)) {
        const TrialStone trial(arena_, choice.site, choice.stone);
        if (search(rival(mover), margin - settled_) == (mover == Colour::Red)) {
            return arena_.spotOf(choice.site);
        }
    }
    return std::nullopt;
}

void Endgame::findSure(SideReach& own, const SideReach& other) const {
    own.sure = arena_.reachAvoiding(own.colour, other.possible);
    const auto isInDoubt = [&](Site site) { return own.possible.has(site) && !own.sure.has(site); };
    own.fillingHelps = std::ranges::any_of(arena_.sites(), [&](Site site) {
        return own.sure.has(site) && arena_[site].colour() != own.colour &&
               std::ranges::any_of(arena_.neighbours(site), isInDoubt);
    });
}

/// A move there is no better than a pass, and can be made at the end.
bool Endgame::isIdle(Site site, const SideReach& reach) const {
    return reach.sure.has(site) && (!reach.fillingHelps || arena_[site].colour() == reach.colour);
}

std::vector<Endgame::Choice> Endgame::choices(const SideReach& reach) const {
    constexpr int forSafety = 4;
    const Colour enemy = rival(reach.colour);
    std::vector<Choice> found;
    for (const Site site : arena_.sites()) {
        if (!reach.possible.has(site) || isIdle(site, reach)) {
            continue;
        }
        if (const std::optional<Stone> stone = arena_.placement(site, reach.colour)) {
            const int gain = 1 - worth(arena_[site].colour()) * worth(reach.colour);
            const int enemySight = arena_.sight(site, enemy);
            const int safety = enemySight <= stone->strength() ? forSafety + enemySight : 0;
            found.push_back({2 * gain + safety, site, *stone});
        }
    }
    std::ranges::stable_sort(found, std::greater(), &Choice::promise);
    return found;
}

bool Endgame::search(Colour mover, int margin) {
    spendOrRefuse(budget_);
    SideReach red{Colour::Red, arena_.reach(Colour::Red)};
    SideReach white{Colour::White, arena_.reach(Colour::White)};
    findSure(red, white);
    findSure(white, red);

    Bounds bounds{0, 0};
    Key key(1, static_cast<char>(mover));
    for (const Site site : arena_.sites()) {
        bounds.least += (red.sure.has(site) ? 1 : 0) - (white.possible.has(site) ? 1 : 0);
        bounds.most += (red.possible.has(site) ? 1 : 0) - (white.sure.has(site) ? 1 : 0);
        const SideReach& owner = red.sure.has(site) ? red : white;
        key += (isIdle(site, owner) ? Stone(owner.colour, fullStrength) : arena_[site]).byte();
    }
    // These meet when neither side has a choice left, which ends every line.
    if (margin <= bounds.least || margin > bounds.most) {
        return margin <= bounds.least;
    }
    const StateId id = table_.insert(key, bounds).first;
    bounds = table_.get(id);
    if (margin <= bounds.least || margin > bounds.most) {
        return margin <= bounds.least;
    }

    const bool redMoves = mover == Colour::Red;
    const std::vector<Choice> moves = choices(redMoves ? red : white);
    const auto succeeds = [&](const Choice& choice) {
        const TrialStone trial(arena_, choice.site, choice.stone);
        return search(rival(mover), margin) == redMoves;
    };
    const bool reached = moves.empty() ? search(rival(mover), margin)
                                       : std::ranges::any_of(moves, succeeds) == redMoves;
    table_.update(id, [&](Bounds& known) {
        known = reached ? Bounds{margin, known.most} : Bounds{known.least, margin - 1};
    });
    return reached;
}

}  // namespace gadgetry::tumbleweed
