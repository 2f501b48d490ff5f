#pragma once

#include <optional>
#include <vector>

#include "core/games/tumbleweed/solver/territory_map.hpp"
#include "core/games/tumbleweed/solver/zone.hpp"

namespace gadgetry::tumbleweed {

using ZoneId = Id<struct ZoneTag>;

/// The core of a TerritoryMap as a search changes it, and a lower bound on one side's final margin.
///
/// The bound counts a territory for the prover, or for nobody, only if a zone round its doors says
/// so. The zones that it uses share no cell, so the prover can answer each move in its zone.
class ScoreBound {
public:
    ScoreBound(const TerritoryMap& territoryMap, Colour prover, Budget& budget);

    const Arena& core() const { return core_; }

    /// Changes are taken back in the opposite order, down to an earlier `changes()`.
    void put(Site site, Stone stone);
    void rewind(int changes);

    int changes() const { return countOf(trail_); }

    /// The whole position, as its differences from the start.
    Key key() const;

    /// The narrow zone, which is what the door sees, and then the wide one: what those cells see.
    const std::vector<ZoneId>& zonesOf(DoorId door) const { return zonesOfDoor_[door.value]; }

    int zoneCount() const { return countOf(zones_); }

    const Zone& zone(ZoneId id) const { return zones_[id.value]; }

    Hold hold(ZoneId id) { return zones_[id.value].hold(); }

    /// The best of its zones.
    Hold hold(DoorId door);

    /// The zones that are guarded at the start. The bound takes for granted that they stay so, and
    /// the search must see to it.
    const std::vector<ZoneId>& guards() const { return guards_; }

    bool isInGuard(Site site) const { return inGuard_.has(site); }

    /// A guard of its own. It may also lie in that of another door.
    bool hasGuard(DoorId door) const { return hasGuard_[door.value]; }

    /// The opponent is in a territory from which it could come at other doors from behind, and
    /// the core no longer shows all of its moves.
    bool isBreached() const;

    /// Whether the prover wins with the opponent to move.
    bool showsWin();

    /// The zones on which the last such win rests.
    const std::vector<ZoneId>& zonesUsed() const { return used_; }

private:
    enum class Share : std::uint8_t { Lost, Raced, Nobodys, Won };

    void addZones(DoorId door, const SiteSet& sharedDoors, Budget& budget);
    void chooseGuards();
    void write(Site site, Stone stone);
    bool overlapsUsed(ZoneId id) const;
    /// Sets aside a zone of that door that has this hold, if there is a free one.
    bool use(DoorId door, Hold wanted);
    bool denies(DoorId door);
    Share shareOf(const Territory& territory);

    const TerritoryMap& territoryMap_;
    Colour prover_;
    Arena core_;
    std::vector<std::pair<Site, Stone>> trail_;
    std::vector<Zone> zones_;
    std::vector<std::vector<ZoneId>> zonesOfDoor_;
    /// The zones that hold a site, each with its place there.
    PerSite<std::vector<std::pair<ZoneId, int>>> zonesAt_;
    /// For each zone, the sorted zones that share a cell with it.
    std::vector<std::vector<ZoneId>> overlaps_;
    std::vector<ZoneId> guards_;
    std::vector<bool> hasGuard_;
    SiteSet inGuard_;
    std::vector<bool> overlapsGuard_;
    std::vector<ZoneId> used_;
};

}  // namespace gadgetry::tumbleweed
