#include "core/games/starcraft/survey.hpp"

#include <algorithm>
#include <set>

namespace gadgetry::starcraft {
namespace {

using tiles::CellMap;

bool touches(Cell cell, const std::function<bool(Cell)>& wanted) {
    return std::ranges::any_of(allDirections,
                               [&](Direction side) { return wanted(cell + stepOf(side)); });
}

class Surveyor {
public:
    Surveyor(const Battle& level, Survey& survey)
        : level_(level),
          start_(level.initial()),
          survey_(survey),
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
                       Battle::unitAt(start_, cell) != nullptr;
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
        survey_.sites.clear();
        for (const Cell first : boxCells({{}, extent})) {
            if (siteAt_[first] || inCanyon_[first] || !(isOpen(first) || canOpen(first))) {
                continue;
            }
            const SiteId id(countOf(survey_.sites));
            survey_.sites.push_back({.cell = first, .blocks = canOpen(first)});
            siteAt_.set(first, id);
            tiles::floodFrom(first, [&](Cell to, Cell) {
                const bool joins = isOpen(first) && isOpen(to) && !inCanyon_[to] && !siteAt_[to];
                if (joins) {
                    siteAt_.set(to, id);
                }
                return joins;
            });
        }
    }

    /// The shortest lanes from one bank to each other.
    void addCrossings(const std::vector<Cell>& range, SiteId bank, Survey::Canyon& canyon) const {
        std::map<ElementId, Cell> cameFrom;
        std::vector<Cell> queue;
        for (const Cell cell : range) {
            for (const Direction side : allDirections) {
                const Cell post = cell + stepOf(side);
                if (siteAt_[post] == bank &&
                    cameFrom.try_emplace(ElementId::of(cell), post).second) {
                    queue.push_back(cell);
                }
            }
        }
        std::set<SiteId> reached = {bank};
        for (std::size_t index = 0; index < queue.size(); ++index) {
            for (const Direction side : allDirections) {
                const Cell next = queue[index] + stepOf(side);
                const std::optional<SiteId> site = siteAt_[next];
                if (site && reached.insert(*site).second) {
                    std::vector<Cell> lane = {next, queue[index]};
                    while (inCanyon_[lane.back()]) {
                        lane.push_back(cameFrom.at(ElementId::of(lane.back())));
                    }
                    canyon.crossings.push_back({bank, *site, {lane.rbegin(), lane.rend()}});
                } else if (inCanyon_[next] &&
                           cameFrom.try_emplace(ElementId::of(next), queue[index]).second) {
                    queue.push_back(next);
                }
            }
        }
    }

    Survey::Canyon canyonOf(const std::vector<Cell>& range) const {
        std::set<SiteId> banks;
        for (const Cell cell : range) {
            for (const Direction side : allDirections) {
                if (const std::optional<SiteId> site = siteAt_[cell + stepOf(side)]) {
                    banks.insert(*site);
                }
            }
        }
        Survey::Canyon canyon{{banks.begin(), banks.end()}, {}};
        for (const SiteId bank : banks) {
            addCrossings(range, bank, canyon);
        }
        return canyon;
    }

    /// False if some were too narrow, and have been dropped.
    bool measureCanyons() {
        survey_.canyons.clear();
        std::vector<std::vector<Cell>> wide;
        std::vector<Cell> dropped;
        for (std::vector<Cell>& range : ranges_) {
            const Survey::Canyon& canyon = survey_.canyons.emplace_back(canyonOf(range));
            if (std::ranges::all_of(canyon.crossings, [this](const Survey::Crossing& crossing) {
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
            Survey::Site& site = survey_.sites[id->value];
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
            ++survey_.sites[siteAt_[unit.at].value_or(SiteId()).value].units;
        }
    }

    void countMinerals() {
        survey_.spare = Battle::mineralsIn(start_);
        for (const Survey::Site& site : survey_.sites) {
            survey_.spare += site.minerals;
        }
        for (const tiles::Actor& unit : start_.actors) {
            survey_.spare += unit.variant;
        }
        CellMap<bool> seen(level_.board().extent(), false);
        for (const Cell depot : level_.cellsOf(depotPiece)) {
            if (seen[depot]) {
                continue;
            }
            seen.set(depot, true);
            chargeFor(tiles::floodFrom(depot, [&](Cell to, Cell) {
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
            area, [this](Cell cell) { return Battle::unitAt(start_, cell) != nullptr; });
        if (!isManned && !adjoins(nexusPiece) && adjoins(gatewayPiece)) {
            survey_.spare -= zealotPrice;
            survey_.hasUncountedDecoys =
                survey_.hasUncountedDecoys ||
                std::ranges::any_of(area, [this](Cell cell) { return inCanyon_[cell]; });
            return;
        }
        for (const Cell cell : area) {
            if (level_.fixtureAt(cell) == depotPiece) {
                survey_.sites[siteAt_[cell].value_or(SiteId()).value].mustFall = true;
            }
        }
    }

    const Battle& level_;
    const tiles::State& start_;
    Survey& survey_;
    std::vector<std::vector<Cell>> ranges_;
    CellMap<bool> inCanyon_;
    CellMap<std::optional<SiteId>> siteAt_;
};

}  // namespace

Survey::Survey(const Battle& level) {
    Surveyor(level, *this).run();
}

}  // namespace gadgetry::starcraft
