#include "core/games/starcraft/solver/toll_search.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "core/games/starcraft/solver/canyon_map.hpp"
#include "core/games/starcraft/solver/commander.hpp"
#include "core/search/shortest_path.hpp"

namespace gadgetry::starcraft {
namespace {

/// Sites that no field or depot parts any more form a camp, which is known by one of them.
class Camps {
public:
    explicit Camps(const CanyonMap& map)
        : map_(&map),
          heads_(map.sites.size()),
          units_(map.sites.size()),
          unloads_(map.sites.size()),
          cleared_(map.sites.size()) {
        for (SiteId id; id.value < countOf(map.sites); ++id.value) {
            heads_[id.value] = id;
            units_[id.value] = map[id].units;
            unloads_[id.value] = map[id].unloads;
        }
    }

    Camps(const CanyonMap& map, std::string_view key) : Camps(map) {
        for (SiteId id; id.value < countOf(map.sites); ++id.value) {
            if (takeFromKey(key) != 0) {
                clear(id);
            }
        }
        std::ranges::generate(units_, [&] { return takeFromKey(key); });
    }

    Key key() const {
        Key key;
        for (const bool cleared : cleared_) {
            appendToKey(key, cleared ? 1 : 0);
        }
        for (const int units : units_) {
            appendToKey(key, units);
        }
        return key;
    }

    SiteId campOf(SiteId site) const {
        while (heads_[site.value] != site) {
            site = heads_[site.value];
        }
        return site;
    }

    int& unitsAt(SiteId site) { return units_[campOf(site).value]; }

    /// Clears all that can be, and returns those sites in order.
    std::vector<SiteId> clearAll() {
        std::vector<SiteId> done;
        for (bool changed = true; std::exchange(changed, false);) {
            for (SiteId id; id.value < countOf(heads_); ++id.value) {
                if (isBlocked(id) && canClear(id)) {
                    clear(id);
                    done.push_back(id);
                    changed = true;
                }
            }
        }
        return done;
    }

    /// The depots that still stand, and the minerals that are still needed.
    int workLeft() const {
        int depots = 0;
        std::int64_t untouched = 0;
        for (SiteId id; id.value < countOf(heads_); ++id.value) {
            if (isBlocked(id)) {
                depots += (*map_)[id].mustFall ? 1 : 0;
                untouched += (*map_)[id].minerals;
            }
        }
        return depots + static_cast<int>(std::max<std::int64_t>(0, untouched - map_->spare));
    }

private:
    bool isBlocked(SiteId id) const { return (*map_)[id].blocks && !cleared_[id.value]; }

    bool canClear(SiteId id) const {
        std::set<SiteId> beside;
        for (const SiteId neighbour : (*map_)[id].neighbours) {
            beside.insert(campOf(neighbour));
        }
        int units = 0;
        for (const SiteId camp : beside) {
            if (units_[camp.value] > 0 && unloads_[camp.value]) {
                return true;
            }
            units += units_[camp.value];
        }
        return units > 0 && (*map_)[id].minerals <= units * fullLoad;
    }

    /// The lowest site heads a camp, whatever the order of clearing.
    void clear(SiteId id) {
        cleared_[id.value] = true;
        for (const SiteId neighbour : (*map_)[id].neighbours) {
            const auto [head, other] = std::minmax({campOf(id), campOf(neighbour)});
            if (head != other && !isBlocked(neighbour)) {
                heads_[other.value] = head;
                units_[head.value] += std::exchange(units_[other.value], 0);
                unloads_[head.value] = unloads_[head.value] || unloads_[other.value];
            }
        }
    }

    const CanyonMap* map_;
    std::vector<SiteId> heads_;
    std::vector<int> units_;
    std::vector<bool> unloads_;
    std::vector<bool> cleared_;
};

enum class Decoys : std::uint8_t { FromTheSameBank, FromAnyBank };

class CampSpace {
public:
    /// A crossing, and what can be cleared after it.
    struct Leg {
        const CanyonMap::Crossing* crossing = nullptr;
        std::vector<SiteId> cleared;
    };

    CampSpace(const CanyonMap& map, Decoys decoys) : map_(map), decoys_(decoys) {
        Camps camps(map);
        legs_.push_back({nullptr, camps.clearAll()});
        start_ = camps.key();
    }

    Key start() const { return start_; }

    bool solved(const Key& key) const { return Camps(map_, key).workLeft() == 0; }

    void expand(const Key& key, const SuccessorVisitor& visit) const {
        forEachLeg(key, [&](const Leg&, const Camps& after) {
            visit({.key = after.key(), .estimate = after.workLeft()});
        });
    }

    /// Notes the leg, and makes no move.
    Line connect(const Key& from, const Key& to) {
        Leg taken;
        forEachLeg(from, [&](const Leg& leg, const Camps& after) {
            taken = after.key() == to ? leg : taken;
        });
        legs_.push_back(std::move(taken));
        return {};
    }

    const std::vector<Leg>& legs() const { return legs_; }

private:
    void forEachLeg(const Key& key,
                    const std::function<void(const Leg&, const Camps&)>& visit) const {
        Camps before(map_, key);
        for (const CanyonMap::Canyon& canyon : map_.canyons) {
            for (const CanyonMap::Crossing& crossing : canyon.crossings) {
                for (const SiteId bank : canyon.banks) {
                    if (before.unitsAt(crossing.from) == 0 ||
                        (decoys_ == Decoys::FromTheSameBank && bank != crossing.from)) {
                        continue;
                    }
                    Camps after = before;
                    --after.unitsAt(crossing.from);
                    if (--after.unitsAt(bank) >= 0) {
                        ++after.unitsAt(crossing.to);
                        const Leg leg{&crossing, after.clearAll()};
                        visit(leg, after);
                    }
                }
            }
        }
    }

    const CanyonMap& map_;
    Decoys decoys_;
    Key start_;
    std::vector<Leg> legs_;
};

std::optional<Line> carryOut(const StarCraftPhysics& level, const CanyonMap& map,
                             const std::vector<CampSpace::Leg>& legs, Budget& budget) {
    Commander commander(level, level.initial(), budget);
    for (const CampSpace::Leg& leg : legs) {
        if (!budget.spend() || (leg.crossing != nullptr && !commander.cross(leg.crossing->lane))) {
            return std::nullopt;
        }
        for (const SiteId id : leg.cleared) {
            if (map[id].minerals > 0) {
                commander.harvest(map[id].cell);
            } else {
                commander.raze(map[id].cell);
            }
        }
    }
    for (const Cell depot : level.cellsOf(depotPiece)) {
        commander.raze(depot);
    }
    return level.isSolved(commander.state()) ? std::optional(commander.line()) : std::nullopt;
}

}  // namespace

std::optional<Verdict> searchCanyons(const StarCraftPhysics& level, SolveOptions options,
                                     Budget& budget) {
    const CanyonMap map(level);
    const auto outcomeOf = [&](CampSpace& space) {
        return findShortestPath(space, {.certificate = false}, budget).outcome;
    };
    CampSpace inPairs(map, Decoys::FromTheSameBank);
    if (outcomeOf(inPairs) == Outcome::FirstWins) {
        const std::optional<Line> line =
            options.optimal ? std::nullopt : carryOut(level, map, inPairs.legs(), budget);
        if (!line) {
            return std::nullopt;
        }
        return tiles::solvedBy(*line, options, msg("engine", "The search found a solution."));
    }
    CampSpace anyhow(map, Decoys::FromAnyBank);
    if (map.spare >= probePrice || map.hasUncountedDecoys ||
        outcomeOf(anyhow) != Outcome::SecondWins) {
        return std::nullopt;
    }
    return Verdict{
        .outcome = Outcome::SecondWins,
        .basis = msg("starcraft",
                     "No minerals can be spared for more units, and each way past a tank "
                     "costs one. The search tried every order of crossings, and none "
                     "reaches all that is needed.")};
}

}  // namespace gadgetry::starcraft
