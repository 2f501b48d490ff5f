#include "core/games/tumbleweed/solver/score_bound.hpp"

#include <algorithm>
#include <utility>

namespace gadgetry::tumbleweed {

ScoreBound::ScoreBound(const TerritoryMap& territoryMap, Colour prover, Budget& budget)
    : territoryMap_(territoryMap),
      prover_(prover),
      core_(territoryMap.core),
      zonesOfDoor_(territoryMap.doors.size()),
      zonesAt_(core_.size()),
      inGuard_(core_.size()) {
    SiteSet sharedDoors(core_.size());
    for (const Door& door : territoryMap.doors) {
        if (territoryMap.isShared(door)) {
            sharedDoors.add(door.site);
        }
    }
    for (DoorId door; door.value < countOf(territoryMap.doors); ++door.value) {
        spendOrRefuse(budget, 0);
        addZones(door, sharedDoors, budget);
    }
    for (const Zone& zone : zones_) {
        std::vector<ZoneId>& others = overlaps_.emplace_back();
        for (const Site site : zone.sites()) {
            std::ranges::transform(zonesAt_[site], std::back_inserter(others),
                                   &std::pair<ZoneId, int>::first);
        }
        std::ranges::sort(others);
        others.erase(std::ranges::unique(others).begin(), others.end());
    }
    overlapsGuard_.resize(zones_.size());
    chooseGuards();
}

/// A door that shares its territory stays outside other zones, as it may be opened from behind.
void ScoreBound::addZones(DoorId door, const SiteSet& sharedDoors, Budget& budget) {
    constexpr int largestZone = 2000;
    const Door& entry = territoryMap_.doors[door.value];
    std::vector<Site> sites = {entry.site};
    SiteSet taken = sharedDoors;
    taken.add(entry.site);
    for (int ring = 0; ring < 2; ++ring) {
        for (int index = 0, inner = countOf(sites); index < inner; ++index) {
            std::ranges::copy_if(core_.seenFrom(sites[index]), std::back_inserter(sites),
                                 [&](Site site) { return taken.add(site); });
        }
        if (countOf(sites) > largestZone) {
            return;
        }
        const ZoneId id(countOf(zones_));
        zones_.emplace_back(core_, sites, prover_, entry.isOpenTo(prover_), budget);
        zonesOfDoor_[door.value].push_back(id);
        for (int place = 0; place < countOf(sites); ++place) {
            zonesAt_[sites[place]].emplace_back(id, place);
        }
    }
}

void ScoreBound::chooseGuards() {
    for (DoorId door; door.value < countOf(territoryMap_.doors); ++door.value) {
        hasGuard_.push_back(hold(door) == Hold::Guarded && use(door, Hold::Guarded));
    }
    guards_ = std::exchange(used_, {});
    for (const ZoneId guard : guards_) {
        for (const Site site : zone(guard).sites()) {
            inGuard_.add(site);
        }
        for (const ZoneId other : overlaps_[guard.value]) {
            overlapsGuard_[other.value] = true;
        }
    }
}

void ScoreBound::write(Site site, Stone stone) {
    core_.put(site, stone);
    for (const auto& [id, place] : zonesAt_[site]) {
        zones_[id.value].put(place, stone);
    }
}

void ScoreBound::put(Site site, Stone stone) {
    trail_.emplace_back(site, core_[site]);
    write(site, stone);
}

void ScoreBound::rewind(int changes) {
    for (; countOf(trail_) > changes; trail_.pop_back()) {
        write(trail_.back().first, trail_.back().second);
    }
}

Key ScoreBound::key() const {
    std::vector<Site> changed(trail_.size());
    std::ranges::transform(trail_, changed.begin(), &std::pair<Site, Stone>::first);
    std::ranges::sort(changed);
    changed.erase(std::ranges::unique(changed).begin(), changed.end());
    return core_.keyOf(changed);
}

Hold ScoreBound::hold(DoorId door) {
    Hold best = Hold::None;
    for (const ZoneId id : zonesOf(door)) {
        if (best <= Hold::Hot) {
            best = std::max(best, hold(id));
        }
    }
    return best;
}

bool ScoreBound::isBreached() const {
    return std::ranges::any_of(territoryMap_.doors, [this](const Door& door) {
        return core_[door.site].colour() == rival(prover_) && territoryMap_.isShared(door);
    });
}

bool ScoreBound::overlapsUsed(ZoneId id) const {
    return overlapsGuard_[id.value] || std::ranges::any_of(used_, [&](ZoneId other) {
               return std::ranges::binary_search(overlaps_[id.value], other);
           });
}

bool ScoreBound::use(DoorId door, Hold wanted) {
    for (const ZoneId id : zonesOf(door)) {
        if (hold(id) == wanted && !overlapsUsed(id)) {
            used_.push_back(id);
            return true;
        }
    }
    return false;
}

bool ScoreBound::denies(DoorId door) {
    return !territoryMap_.doors[door.value].isOpenTo(rival(prover_)) || hasGuard(door) ||
           hold(door) == Hold::Sealed || use(door, Hold::Guarded);
}

ScoreBound::Share ScoreBound::shareOf(const Territory& territory) {
    const Colour enemy = rival(prover_);
    const auto anyDoor = [&](const auto& test) {
        return std::ranges::any_of(territory.doors, test);
    };
    const auto someDoorShows = [&](Colour colour) {
        return anyDoor([&](DoorId door) {
            return core_[territoryMap_.doors[door.value].site].colour() == colour;
        });
    };
    if (someDoorShows(enemy)) {
        return Share::Lost;
    }
    const bool single = territory.doors.size() == 1;
    if (single ||
        !anyDoor([&](DoorId door) { return territoryMap_.doors[door.value].isOpenTo(enemy); })) {
        if (someDoorShows(prover_) ||
            anyDoor([this](DoorId door) { return use(door, Hold::Owned); })) {
            return Share::Won;
        }
    }
    if (!anyDoor([this](DoorId door) { return !denies(door); })) {
        return Share::Nobodys;
    }
    return single && use(territory.doors.front(), Hold::Hot) ? Share::Raced : Share::Lost;
}

/// Of the territories that go to whoever moves first, the prover gets every second one by size.
bool ScoreBound::showsWin() {
    used_.clear();
    std::int64_t margin =
        prover_ == Colour::Red ? territoryMap_.redAtWorst : territoryMap_.whiteAtWorst;
    std::int64_t uncounted = 0;
    for (const Territory& territory : territoryMap_.territories) {
        uncounted += territory.size;
    }
    int races = 0;
    for (const Territory& territory : territoryMap_.territories) {
        if (margin - uncounted > 0 || margin + uncounted <= 0) {
            break;
        }
        uncounted -= territory.size;
        const Share share = shareOf(territory);
        if (share == Share::Won || (share == Share::Raced && ++races % 2 == 0)) {
            margin += territory.size;
        } else if (share != Share::Nobodys) {
            margin -= territory.size;
        }
    }
    return margin - uncounted > 0;
}

}  // namespace gadgetry::tumbleweed
