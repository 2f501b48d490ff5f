#include "core/games/snowman/solver/zone_composition.hpp"

#include <algorithm>

#include "core/base/flood.hpp"
#include "core/search/coarsening.hpp"
#include "core/search/composition.hpp"

namespace gadgetry::snowman {
namespace {

class Excursions {
public:
    Excursions(const FloorPlan& plan, const ZoneProof& proof)
        : plan_(plan), proof_(proof), isHub_(plan.roomCount()), doorwaysAt_(plan.roomCount() + 1) {
        for (const ZoneProof::Zone& zone : proof.zones) {
            std::map<PortId, RoomId>& rooms = roomsOfPorts_.emplace_back();
            for (const auto& [cell, port] : zone.gates) {
                rooms[port] = plan.roomOf(plan.terrain().spotOf(cell));
            }
        }
        findHub();
        for (ZoneId zone; zone.value < countOf(proof.zones); ++zone.value) {
            addDoorways(zone);
        }
    }

    /// A cell of each of its rooms that touches a zone.
    std::vector<Cell> hub() const {
        std::map<RoomId, Cell> cells;
        for (const ZoneProof::Zone& zone : proof_.zones) {
            for (const auto& [cell, port] : zone.gates) {
                cells.emplace(plan_.roomOf(plan_.terrain().spotOf(cell)), cell);
            }
        }
        std::vector<Cell> inHub;
        for (const auto& [room, cell] : cells) {
            if (isHub_[room.value]) {
                inHub.push_back(cell);
            }
        }
        return inHub;
    }

    /// The zones round each set of rooms between which the player can go without passing the hub.
    std::vector<std::vector<RegionId>> groups() const {
        std::vector<std::vector<RegionId>> found;
        std::vector<bool> isMet = isHub_;
        std::vector<bool> isGrouped(proof_.zones.size());
        for (RoomId first; first < theHub(); ++first.value) {
            if (isMet[first.value] || doorwaysAt_[first.value].empty()) {
                continue;
            }
            isMet[first.value] = true;
            std::set<RegionId> zones;
            Flood<RoomId> flood = {first};
            for (const RoomId room : flood) {
                for (const Doorway& doorway : doorwaysAt_[room.value]) {
                    zones.emplace(doorway.zone.value);
                    isGrouped[doorway.zone.value] = true;
                    const RoomId next = roomOf(doorway.zone, doorway.visit.exit).value_or(theHub());
                    if (next != theHub() && !isMet[next.value]) {
                        isMet[next.value] = true;
                        flood.add(next);
                    }
                }
            }
            found.emplace_back(zones.begin(), zones.end());
        }
        for (RegionId zone; zone.value < countOf(isGrouped); ++zone.value) {
            if (!isGrouped[zone.value]) {
                found.push_back({zone});
            }
        }
        // A composition needs two parts.
        if (found.size() == 1) {
            found.push_back({RegionId(0)});
        }
        return found;
    }

    /// Nothing if the excursions lead far, and so are too many.
    std::optional<Automata> automata(Budget& budget) {
        constexpr std::size_t mostStopsPerZone = 1000;
        for (std::vector<Stop> pending = {{theHub(), {}}}; !pending.empty();) {
            spendOrRefuse(budget);
            const Stop stop = std::move(pending.back());
            pending.pop_back();
            for (const Doorway& doorway : doorwaysAt_[stop.first.value]) {
                if (std::optional<Stop> next = pass(stop, doorway)) {
                    pending.push_back(std::move(*next));
                }
            }
            if (stops_.size() > mostStopsPerZone * proof_.zones.size()) {
                return std::nullopt;
            }
        }
        Automata automata;
        for (const ZoneProof::Zone& zone : proof_.zones) {
            automata.parts.push_back({proof_.outlines[zone.outline].isGoal});
        }
        for (const Steps& steps : events_) {
            automata.events.emplace_back();
            for (const auto& [zone, step] : steps) {
                automata.events.back().push_back({RegionId(zone.value), {step}});
            }
        }
        return automata;
    }

private:
    /// The state that an excursion has found each zone in, and the one that it has left.
    using Steps = std::map<ZoneId, std::pair<LocalState, LocalState>>;
    using Stop = std::pair<RoomId, Steps>;

    struct Doorway {
        ZoneId zone;
        ZoneOutline::Visit visit;
    };

    RoomId theHub() const { return RoomId(plan_.roomCount()); }

    const ZoneOutline& outlineOf(ZoneId zone) const {
        return proof_.outlines[proof_.zones[zone.value].outline];
    }

    /// Nothing for the end of the play.
    std::optional<RoomId> roomOf(ZoneId zone, PortId port) const {
        if (port == ZoneOutline::end) {
            return std::nullopt;
        }
        if (port == ZoneOutline::beginning) {
            return theHub();
        }
        const RoomId room = roomsOfPorts_[zone.value].at(port);
        return isHub_[room.value] ? theHub() : room;
    }

    /// The ways through a zone that are open in every state of play.
    std::multimap<RoomId, RoomId> lastingWays() const {
        std::multimap<RoomId, RoomId> ways;
        for (ZoneId zone; zone.value < countOf(proof_.zones); ++zone.value) {
            std::map<std::pair<PortId, PortId>, int> statesWithWay;
            for (const ZoneOutline::Visit& visit : outlineOf(zone).visits) {
                if (visit.from == visit.to && visit.entry.value >= 0 && visit.exit.value >= 0) {
                    ++statesWithWay[{visit.entry, visit.exit}];
                }
            }
            for (const auto& [ports, states] : statesWithWay) {
                if (states == countOf(outlineOf(zone).isGoal) - 1) {
                    ways.emplace(roomsOfPorts_[zone.value].at(ports.first),
                                 roomsOfPorts_[zone.value].at(ports.second));
                }
            }
        }
        return ways;
    }

    /// The rooms that the player can get to whatever happens.
    void findHub() {
        Flood<RoomId> flood;
        const auto add = [&](RoomId room) {
            if (!isHub_[room.value]) {
                isHub_[room.value] = true;
                flood.add(room);
            }
        };
        if (plan_.inRoom(plan_.start().player)) {
            add(plan_.roomOf(plan_.start().player));
        }
        const std::multimap<RoomId, RoomId> ways = lastingWays();
        for (const RoomId room : flood) {
            for (auto [way, end] = ways.equal_range(room); way != end; ++way) {
                add(way->second);
            }
        }
    }

    /// A visit between two other rooms that passes the hub is left to two excursions.
    void addDoorways(ZoneId zone) {
        const std::vector<ZoneOutline::Visit>& visits = outlineOf(zone).visits;
        std::set<ZoneOutline::Visit> viaHub;
        for (const ZoneOutline::Visit& out : visits) {
            for (const ZoneOutline::Visit& in : visits) {
                if (out.to == in.from && out.exit == in.entry &&
                    roomOf(zone, out.exit) == theHub() && roomOf(zone, out.entry) != theHub() &&
                    roomOf(zone, in.exit) != theHub()) {
                    viaHub.insert({out.from, out.entry, in.exit, in.to});
                }
            }
        }
        for (const ZoneOutline::Visit& visit : visits) {
            if (!viaHub.contains(visit)) {
                doorwaysAt_[roomOf(zone, visit.entry).value_or(theHub()).value].push_back(
                    {zone, visit});
            }
        }
    }

    /// The stop that it leads to, if that is a new one outside the hub.
    std::optional<Stop> pass(const Stop& stop, const Doorway& doorway) {
        const ZoneOutline::Visit& visit = doorway.visit;
        Steps steps = stop.second;
        LocalState& now =
            steps.try_emplace(doorway.zone, visit.from, visit.from).first->second.second;
        if (std::exchange(now, visit.to) != visit.from) {
            return std::nullopt;
        }
        const std::optional<RoomId> room = roomOf(doorway.zone, visit.exit);
        if (room && room != theHub()) {
            const auto [entry, isNew] = stops_.emplace(*room, std::move(steps));
            return isNew ? std::optional(*entry) : std::nullopt;
        }
        bool changes = false;
        bool finishes = true;
        for (const auto& [zone, step] : steps) {
            changes = changes || step.first != step.second;
            finishes = finishes && outlineOf(zone).isGoal[step.second.value];
        }
        if (changes && (room || finishes)) {
            events_.insert(std::move(steps));
        }
        return std::nullopt;
    }

    const FloorPlan& plan_;
    const ZoneProof& proof_;
    std::vector<std::map<PortId, RoomId>> roomsOfPorts_;
    std::vector<bool> isHub_;
    std::vector<std::vector<Doorway>> doorwaysAt_;
    std::set<Stop> stops_;
    std::set<Steps> events_;
};

}  // namespace

std::optional<ZoneProof> refuteByZones(const FloorPlan& plan, Budget& budget) {
    std::optional<ZoneProof> proof = outlineZones(plan, budget);
    if (!proof || proof->zones.empty()) {
        return std::nullopt;
    }
    if (proof->zones.size() == 1) {
        const bool isHopeless = std::ranges::count(proof->outlines.front().isGoal, true) == 0;
        return isHopeless ? proof : std::nullopt;
    }
    Excursions excursions(plan, *proof);
    proof->groups = excursions.groups();
    const std::optional<Automata> zones = excursions.automata(budget);
    const std::optional<Automata> automata =
        zones ? coarsened(*zones, proof->coarsening(), budget) : std::nullopt;
    const std::optional<Composition> whole =
        automata ? Composition::of(*automata, budget) : std::nullopt;
    if (!whole || whole->isSolvable()) {
        return std::nullopt;
    }
    proof->hub = excursions.hub();
    proof->regions = whole->proof();
    return proof;
}

}  // namespace gadgetry::snowman
