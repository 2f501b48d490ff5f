#include "core/games/starcraft/solver/canyon_map.hpp"

#include <algorithm>
#include <set>

#include "core/base/flood.hpp"

namespace gadgetry::starcraft {
namespace {

using tiles::CellMap;

bool touches(Cell cell, const std::function<bool(Cell)>& wanted) {
    return std::ranges::any_of(allDirections,
                               [&](Direction side) { return wanted(cell + stepOf(side)); });
}

class CanyonFinder {
public:
    CanyonFinder(const StarCraftPhysics& level, CanyonMap& map)
        : level_(level),
          start_(level.initial()),
          map_(map),
          inCanyon_(level.board().extent(), false),
          siteAt_(level.board().extent(), std::nullopt) {}

    void run() {
        findCanyons();
        // Leaving a tank out joins sites, which makes no way across another canyon shorter.
        do {
            findSites();
        } while (!measureCanyons());
        describeSites();
        countMinerals();
    }

private:
    bool isOpen(Cell cell) const { return level_.isClear(start_, cell); }

    bool canOpen(Cell cell) const {
        return level_.fixtureAt(cell) == fieldPiece || level_.fixtureAt(cell) == depotPiece;
    }

    void mark(const std::vector<Cell>& range, bool inCanyon) {
        for (const Cell cell : range) {
            inCanyon_.set(cell, inCanyon);
        }
    }

    void findCanyons() {
        const auto isBusy = [this](Cell cell) {
            return inCanyon_[cell] || level_.fixtureAt(cell).value_or(tankPiece) != tankPiece;
        };
        for (const Cell tank : level_.cellsOf(tankPiece)) {
            std::vector<Cell> range = boxCells(level_.rangeOf(tank));
            if (std::ranges::any_of(range, [this](Cell cell) { return canOpen(cell); })) {
                continue;
            }
            std::erase_if(range, [this](Cell cell) { return !isOpen(cell); });
            const bool isPlain = std::ranges::none_of(range, [&](Cell cell) {
                return inCanyon_[cell] || touches(cell, isBusy) ||
                       StarCraftPhysics::unitAt(start_, cell) != nullptr;
            });
            if (isPlain && level_.at(start_, tank) == 0) {
                mark(range, true);
                ranges_.push_back(std::move(range));
            }
        }
    }

    void findSites() {
        const Extent extent = level_.board().extent();
        siteAt_ = {extent, std::nullopt};
        map_.sites.clear();
        for (const Cell first : boxCells({{}, extent})) {
            if (siteAt_[first] || inCanyon_[first] || !(isOpen(first) || canOpen(first))) {
                continue;
            }
            const SiteId id(countOf(map_.sites));
            map_.sites.push_back({.cell = first, .blocks = canOpen(first)});
            siteAt_.set(first, id);
            floodCells({first}, gridSteps, [&](Cell to, Cell) {
                const bool joins = isOpen(first) && isOpen(to) && !inCanyon_[to] && !siteAt_[to];
                if (joins) {
                    siteAt_.set(to, id);
                }
                return joins;
            });
        }
    }

    /// The shortest lanes from one bank to each other.
    void addCrossings(const std::vector<Cell>& range, SiteId bank,
                      CanyonMap::Canyon& canyon) const {
        std::map<ElementId, Cell> cameFrom;
        Flood<Cell> flood;
        for (const Cell cell : range) {
            for (const Direction side : allDirections) {
                const Cell post = cell + stepOf(side);
                if (siteAt_[post] == bank &&
                    cameFrom.try_emplace(ElementId::of(cell), post).second) {
                    flood.add(cell);
                }
            }
        }
        std::set<SiteId> reached = {bank};
        for (const Cell cell : flood) {
            for (const Direction side : allDirections) {
                const Cell next = cell + stepOf(side);
                const std::optional<SiteId> site = siteAt_[next];
                if (site && reached.insert(*site).second) {
                    std::vector<Cell> lane = {next, cell};
                    while (inCanyon_[lane.back()]) {
                        lane.push_back(cameFrom.at(ElementId::of(lane.back())));
                    }
                    canyon.crossings.push_back({bank, *site, {lane.rbegin(), lane.rend()}});
                } else if (inCanyon_[next] &&
                           cameFrom.try_emplace(ElementId::of(next), cell).second) {
                    flood.add(next);
                }
            }
        }
    }

    CanyonMap::Canyon canyonOf(const std::vector<Cell>& range) const {
        std::set<SiteId> banks;
        for (const Cell cell : range) {
            for (const Direction side : allDirections) {
                if (const std::optional<SiteId> site = siteAt_[cell + stepOf(side)]) {
                    banks.insert(*site);
                }
            }
        }
        CanyonMap::Canyon canyon{{banks.begin(), banks.end()}, {}};
        for (const SiteId bank : banks) {
            addCrossings(range, bank, canyon);
        }
        return canyon;
    }

    /// False if some were too narrow, and have been dropped.
    bool measureCanyons() {
        map_.canyons.clear();
        std::vector<std::vector<Cell>> wide;
        std::vector<Cell> dropped;
        for (std::vector<Cell>& range : ranges_) {
            const CanyonMap::Canyon& canyon = map_.canyons.emplace_back(canyonOf(range));
            if (std::ranges::all_of(canyon.crossings, [this](const CanyonMap::Crossing& crossing) {
                    return countOf(crossing.lane) - 2 >= level_.reload() - 1;
                })) {
                wide.push_back(std::move(range));
            } else {
                dropped.insert(dropped.end(), range.begin(), range.end());
            }
        }
        ranges_ = std::move(wide);
        mark(dropped, false);
        return dropped.empty();
    }

    void describeSites() {
        for (const Cell cell : boxCells({{}, level_.board().extent()})) {
            const std::optional<SiteId> id = siteAt_[cell];
            if (!id) {
                continue;
            }
            CanyonMap::Site& site = map_.sites[id->value];
            site.minerals = level_.fixtureAt(cell) == fieldPiece ? level_.at(start_, cell) : 0;
            for (const Direction side : allDirections) {
                const Cell next = cell + stepOf(side);
                site.unloads =
                    site.unloads || inCanyon_[next] || level_.fixtureAt(next) == nexusPiece;
                if (const std::optional<SiteId> other = siteAt_[next]; other && other != id) {
                    site.neighbours.push_back(*other);
                }
            }
        }
        for (const tiles::Actor& unit : start_.actors) {
            ++map_.sites[siteAt_[unit.at].value_or(SiteId()).value].units;
        }
    }

    void countMinerals() {
        map_.spare = StarCraftPhysics::mineralsIn(start_);
        for (const CanyonMap::Site& site : map_.sites) {
            map_.spare += site.minerals;
        }
        for (const tiles::Actor& unit : start_.actors) {
            map_.spare += unit.variant;
        }
        CellMap<bool> seen(level_.board().extent(), false);
        for (const Cell depot : level_.cellsOf(depotPiece)) {
            if (seen[depot]) {
                continue;
            }
            seen.set(depot, true);
            chargeFor(floodCells({depot}, gridSteps, [&](Cell to, Cell) {
                const bool joins = !seen[to] && (isOpen(to) || canOpen(to));
                if (joins) {
                    seen.set(to, true);
                }
                return joins;
            }));
        }
    }

    /// The area holds a depot, and no unit can ever walk out of it or into it.
    void chargeFor(const std::vector<Cell>& area) {
        const auto adjoins = [&](PieceKind building) {
            return std::ranges::any_of(area, [&](Cell cell) {
                return touches(cell, [&](Cell next) { return level_.fixtureAt(next) == building; });
            });
        };
        const bool isManned = std::ranges::any_of(
            area, [this](Cell cell) { return StarCraftPhysics::unitAt(start_, cell) != nullptr; });
        if (!isManned && !adjoins(nexusPiece) && adjoins(gatewayPiece)) {
            map_.spare -= zealotPrice;
            map_.hasUncountedDecoys =
                map_.hasUncountedDecoys ||
                std::ranges::any_of(area, [this](Cell cell) { return inCanyon_[cell]; });
            return;
        }
        for (const Cell cell : area) {
            if (level_.fixtureAt(cell) == depotPiece) {
                map_.sites[siteAt_[cell].value_or(SiteId()).value].mustFall = true;
            }
        }
    }

    const StarCraftPhysics& level_;
    const tiles::State& start_;
    CanyonMap& map_;
    std::vector<std::vector<Cell>> ranges_;
    CellMap<bool> inCanyon_;
    CellMap<std::optional<SiteId>> siteAt_;
};

}  // namespace

CanyonMap::CanyonMap(const StarCraftPhysics& level) {
    CanyonFinder(level, *this).run();
}

}  // namespace gadgetry::starcraft
