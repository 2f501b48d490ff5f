#include "core/games/tumbleweed/solver/territory_map.hpp"

#include <algorithm>

#include "core/base/flood.hpp"

namespace gadgetry::tumbleweed {
namespace {

constexpr int directions = 6;

int opposite(int direction) {
    return (direction + directions / 2) % directions;
}

/// Empty cells that no stone looks at, and the cells that they touch.
struct Pocket {
    std::vector<Site> cells;
    std::vector<Site> rim = {};
};

class TerritoryFinder {
public:
    explicit TerritoryFinder(const Contest& contest)
        : arena_(contest.arena),
          settled_(contest.settled),
          red_(arena_.reach(Colour::Red)),
          white_(arena_.reach(Colour::White)),
          inPocket_(arena_.size()),
          pocketsTouched_(arena_.size()) {}

    TerritoryMap territoryMap() {
        std::vector<Pocket> pockets = findPockets();
        std::erase_if(pockets, [this](const Pocket& pocket) {
            return !std::ranges::all_of(pocket.rim, [this](Site site) { return isDoor(site); });
        });
        std::ranges::stable_sort(pockets, std::greater(),
                                 [](const Pocket& pocket) { return pocket.cells.size(); });
        SiteSet inTerritory(arena_.size());
        for (const Pocket& pocket : pockets) {
            for (const Site site : pocket.cells) {
                inTerritory.add(site);
            }
        }
        std::vector<Site> core;
        std::ranges::copy_if(arena_.sites(), std::back_inserter(core),
                             [&](Site site) { return !inTerritory.has(site); });
        TerritoryMap territoryMap{.core = Arena(arena_, core, Arena::wall),
                                  .redAtWorst = settled_ + worstCount(core, Colour::Red, white_),
                                  .whiteAtWorst = worstCount(core, Colour::White, red_) - settled_};
        for (const Pocket& pocket : pockets) {
            const TerritoryId id(countOf(territoryMap.territories));
            Territory& territory = territoryMap.territories.emplace_back(
                Territory{countOf(pocket.cells), arena_.spotOf(pocket.cells.front())});
            for (const Site site : pocket.rim) {
                territory.doors.emplace_back(countOf(territoryMap.doors));
                const auto place = std::ranges::lower_bound(core, site) - core.begin();
                territoryMap.doors.push_back(
                    {territoryMap.core.sites()[place], id, red_.has(site), white_.has(site)});
            }
        }
        return territoryMap;
    }

private:
    /// Where a corridor turns, so that no line of sight passes.
    bool isBend(Site site) const {
        const std::array<Site, directions>& around = arena_.neighbours(site);
        for (int direction = 0; direction < directions; ++direction) {
            if (around[direction] != Arena::wall && around[opposite(direction)] != Arena::wall) {
                return false;
            }
        }
        return std::ranges::count(around, Arena::wall) == directions - 2;
    }

    /// The empty cells that stones can spread over without taking a grey stone or a bend.
    SiteSet openGround() const {
        SiteSet open(arena_.size());
        Flood<Site> flood;
        const auto isPlayers = [this](Site site) { return worth(arena_[site].colour()) != 0; };
        for (const Site site : arena_.sites()) {
            if (arena_[site].empty() && std::ranges::any_of(arena_.neighbours(site), isPlayers)) {
                open.add(site);
                flood.add(site);
            }
        }
        for (const Site site : flood) {
            if (isBend(site)) {
                continue;
            }
            for (const Site next : arena_.neighbours(site)) {
                if (arena_[next].empty() && open.add(next)) {
                    flood.add(next);
                }
            }
        }
        return open;
    }

    std::vector<Pocket> findPockets() {
        const SiteSet open = openGround();
        const auto isHidden = [&](Site site) { return arena_[site].empty() && !open.has(site); };
        std::vector<Pocket> pockets;
        for (std::vector<Site>& cells : arena_.regions(isHidden)) {
            Pocket& pocket = pockets.emplace_back(Pocket{std::move(cells)});
            for (const Site site : pocket.cells) {
                inPocket_.add(site);
                std::ranges::copy_if(
                    arena_.neighbours(site), std::back_inserter(pocket.rim),
                    [&](Site next) { return next != Arena::wall && !isHidden(next); });
            }
            std::ranges::sort(pocket.rim);
            pocket.rim.erase(std::ranges::unique(pocket.rim).begin(), pocket.rim.end());
            for (const Site site : pocket.rim) {
                ++pocketsTouched_[site];
            }
        }
        return pockets;
    }

    /// An empty cell on a rim is a bend, and any other a grey stone, so nothing sees through. What
    /// is left to check is that no side can bring more sight than the weakest stone put there has.
    bool isDoor(Site site) const {
        const auto mostSight = [&](const SiteSet& reach) {
            return std::ranges::count_if(arena_.neighbours(site), [&](Site next) {
                return reach.has(next) && !inPocket_.has(next);
            });
        };
        return pocketsTouched_[site] == 1 &&
               std::max(mostSight(red_), mostSight(white_)) <= arena_[site].strength() + 1;
    }

    int worstCount(const std::vector<Site>& core, Colour colour, const SiteSet& enemyReach) const {
        const SiteSet sure = arena_.reachAvoiding(colour, enemyReach);
        const auto kept = std::ranges::count_if(core, [&](Site site) { return sure.has(site); });
        return 2 * static_cast<int>(kept) - countOf(core);
    }

    const Arena& arena_;
    int settled_;
    SiteSet red_;
    SiteSet white_;
    SiteSet inPocket_;
    PerSite<int> pocketsTouched_;
};

}  // namespace

TerritoryMap mapTerritories(const Contest& contest) {
    return TerritoryFinder(contest).territoryMap();
}

}  // namespace gadgetry::tumbleweed
