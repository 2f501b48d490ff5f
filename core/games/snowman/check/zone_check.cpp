#include "core/games/snowman/check/zone_check.hpp"

#include <algorithm>
#include <set>

#include "core/base/flood.hpp"
#include "core/check/coarsening_check.hpp"
#include "core/check/region_check.hpp"
#include "core/games/snowman/check/outline_check.hpp"

namespace gadgetry::snowman {
namespace {

void requireFit(bool fits) {
    if (!fits) {
        refuse(msg("check", "The proof is of another board."));
    }
}

/// Cuts a level into zones and rooms. A ball needs room ahead and the player room behind, so no
/// ball leaves its zone, and every push is made from inside it.
class PlainPlan {
public:
    static constexpr int none = -1;

    explicit PlainPlan(const PlainLevel& level)
        : level_(level),
          isInRange_(level.cellCount()),
          partAt_(interruptibleVector(level.cellCount(), none)) {
        findRange();
        for (int first = 0; first < level.cellCount(); ++first) {
            if (!isSolid(first) && partAt_[first] == none) {
                addPart(first);
            }
        }
    }

    int zoneCount() const { return countOf(zones_); }

    int zoneAt(int cell) const { return isInRange_[cell] ? partAt_[cell] : none; }

    int roomAt(int cell) const { return isInRange_[cell] ? none : partAt_[cell]; }

    const std::vector<int>& cellsOf(int zone) const { return zones_[zone]; }

private:
    /// A snowman that is frozen at the start is a wall.
    bool isSolid(int cell) const {
        return level_.isWall(cell) || level_.start().heightAt(cell) == level_.sizes();
    }

    void findRange() {
        Flood<int> flood;
        const auto add = [&](int cell) {
            if (!isInRange_[cell] && !isSolid(cell)) {
                isInRange_[cell] = true;
                flood.add(cell);
            }
        };
        for (const PlainLevel::PlainBall& ball : level_.start().balls) {
            add(ball.cell);
        }
        for (const int cell : flood) {
            for (const Direction direction : allDirections) {
                if (!isSolid(level_.beside(cell, opposite(direction)))) {
                    add(level_.beside(cell, direction));
                }
            }
        }
    }

    void addPart(int first) {
        partAt_[first] = isInRange_[first] ? zoneCount() : roomCount_++;
        Flood<int> flood = {first};
        for (const int cell : flood) {
            for (const Direction direction : allDirections) {
                const int next = level_.beside(cell, direction);
                if (partAt_[next] == none && isInRange_[next] == isInRange_[first] &&
                    !isSolid(next)) {
                    partAt_[next] = partAt_[first];
                    flood.add(next);
                }
            }
        }
        if (isInRange_[first]) {
            std::ranges::sort(zones_.emplace_back(flood.take()));
        }
    }

    const PlainLevel& level_;
    std::vector<bool> isInRange_;
    std::vector<int> partAt_;
    std::vector<std::vector<int>> zones_;
    int roomCount_ = 0;
};

PlainZone plainZoneOf(const PlainLevel& level, const PlainPlan& plan,
                      const ZoneProof::Zone& named) {
    const int zone = plan.zoneAt(level.numberOf(named.someCell));
    requireFit(zone != PlainPlan::none);
    PlainZone plain{.cells = plan.cellsOf(zone),
                    .holdsPlayer = plan.zoneAt(level.player()) == zone};
    for (const auto& [cell, port] : named.gates) {
        requireFit(port.value >= 0 && plan.roomAt(level.numberOf(cell)) != PlainPlan::none &&
                   plain.gates.emplace(level.numberOf(cell), port).second);
    }
    for (const int cell : plain.cells) {
        for (const Direction direction : allDirections) {
            const int next = level.beside(cell, direction);
            requireFit(plan.roomAt(next) == PlainPlan::none || plain.gates.contains(next));
        }
    }
    std::ranges::copy_if(
        level.start().balls, std::back_inserter(plain.start.balls),
        [&](PlainLevel::PlainBall ball) { return plan.zoneAt(ball.cell) == zone; });
    return plain;
}

/// A place, what kind of fact is noted there, and its value.
using ZoneFact = std::array<int, 4>;

/// The same for zones that are turned, mirrored or shifted copies of each other.
std::vector<ZoneFact> shapeOf(const PlainLevel& level, const PlainZone& zone) {
    std::vector<ZoneFact> facts;
    const auto note = [&](int cell, int kind, int value) {
        facts.push_back({level.cellOf(cell).x, level.cellOf(cell).y, kind, value});
    };
    for (const int cell : zone.cells) {
        note(cell, cell == level.player() ? 0 : 1, level.hadSnow(cell) ? 1 : 0);
    }
    for (const PlainLevel::PlainBall& ball : zone.start.balls) {
        note(ball.cell, 2, ball.size);
    }
    for (const auto& [cell, port] : zone.gates) {
        note(cell, 3, port.value);
    }
    std::vector<ZoneFact> least;
    for (int image = 0; image < 8; ++image) {
        // Two mirrors in turn run through all eight images.
        for (ZoneFact& fact : facts) {
            fact = image % 2 == 0 ? ZoneFact{-fact[0], fact[1], fact[2], fact[3]}
                                  : ZoneFact{fact[1], fact[0], fact[2], fact[3]};
        }
        std::ranges::sort(facts);
        const ZoneFact corner = facts.front();
        for (ZoneFact& fact : facts) {
            fact = {fact[0] - corner[0], fact[1] - corner[1], fact[2], fact[3]};
        }
        least = least.empty() ? facts : std::min(least, facts);
    }
    return least;
}

/// Lists what each excursion from the hub needs of the zones on its way, and leaves behind.
class PlainExcursions {
public:
    PlainExcursions(const PlainLevel& level, const PlainPlan& plan, const ZoneProof& proof)
        : proof_(proof), hub_{hub}, roomsOfPorts_(proof.zones.size()) {
        hub_.insert(plan.roomAt(level.player()));
        for (const Cell cell : proof.hub) {
            hub_.insert(plan.roomAt(level.numberOf(cell)));
        }
        for (int zone = 0; zone < countOf(proof.zones); ++zone) {
            roomsOfPorts_[zone][ZoneOutline::beginning] = hub;
            for (const auto& [cell, port] : proof.zones[zone].gates) {
                const int found = plan.roomAt(level.numberOf(cell));
                const int room = hub_.contains(found) ? hub : found;
                requireFit(roomsOfPorts_[zone].try_emplace(port, room).first->second == room);
            }
            for (const auto& [port, room] : roomsOfPorts_[zone]) {
                zonesAt_[room].insert(zone);
            }
        }
    }

    Automata automata(Budget& budget) {
        flood_.add({hub, {}});
        for (const auto& [room, changes] : flood_) {
            spendOrRefuse(budget);
            for (const int zone : zonesAt_[room]) {
                for (const ZoneOutline::Visit& visit : outlineOf(zone).visits) {
                    follow(room, changes, zone, visit);
                }
            }
        }
        Automata automata;
        for (int zone = 0; zone < countOf(proof_.zones); ++zone) {
            automata.parts.push_back({outlineOf(zone).isGoal});
        }
        for (const Changes& changes : events_) {
            std::vector<Automata::Role>& roles = automata.events.emplace_back();
            for (const auto& [zone, step] : changes) {
                roles.push_back({RegionId(zone), {step}});
            }
        }
        return automata;
    }

private:
    /// By zone: its state before the excursion, and now.
    using Changes = std::map<int, std::pair<LocalState, LocalState>>;

    static constexpr int hub = PlainPlan::none;
    static constexpr int nowhere = -2;

    const ZoneOutline& outlineOf(int zone) const {
        return proof_.outlines[proof_.zones[zone].outline];
    }

    int roomOf(int zone, PortId port) const {
        const auto room = roomsOfPorts_[zone].find(port);
        return room == roomsOfPorts_[zone].end() ? nowhere : room->second;
    }

    /// Such a visit is two others, and following it would only make the excursion longer.
    bool passesHub(int zone, const ZoneOutline::Visit& whole) const {
        if (roomOf(zone, whole.entry) == hub || roomOf(zone, whole.exit) == hub) {
            return false;
        }
        const std::vector<ZoneOutline::Visit>& visits = outlineOf(zone).visits;
        return std::ranges::any_of(visits, [&](const ZoneOutline::Visit& out) {
            return out.from == whole.from && out.entry == whole.entry &&
                   roomOf(zone, out.exit) == hub &&
                   std::ranges::count(
                       visits, ZoneOutline::Visit{out.to, out.exit, whole.exit, whole.to}) > 0;
        });
    }

    void follow(int room, const Changes& before, int zone, const ZoneOutline::Visit& visit) {
        const auto known = before.find(zone);
        if (roomOf(zone, visit.entry) != room ||
            (known != before.end() && known->second.second != visit.from) ||
            passesHub(zone, visit)) {
            return;
        }
        Changes changes = before;
        changes.try_emplace(zone, visit.from, visit.to).first->second.second = visit.to;
        const int next = roomOf(zone, visit.exit);
        if (next != hub && next != nowhere) {
            if (met_.emplace(next, changes).second) {
                flood_.add({next, changes});
            }
            return;
        }
        const auto isFinished = [this](const Changes::value_type& entry) -> bool {
            return outlineOf(entry.first).isGoal[entry.second.second.value];
        };
        const auto hasChanged = [](const Changes::value_type& entry) {
            return entry.second.first != entry.second.second;
        };
        if ((next == hub || std::ranges::all_of(changes, isFinished)) &&
            std::ranges::any_of(changes, hasChanged)) {
            events_.insert(changes);
        }
    }

    const ZoneProof& proof_;
    std::set<int> hub_;
    std::vector<std::map<PortId, int>> roomsOfPorts_;
    std::map<int, std::set<int>> zonesAt_;
    Flood<std::pair<int, Changes>> flood_;
    std::set<std::pair<int, Changes>> met_;
    std::set<Changes> events_;
};

}  // namespace

void checkZoneProof(const Board& board, const ZoneProof& proof, Budget& budget) {
    const PlainLevel level(board);
    const PlainPlan plan(level);
    std::set<int> zonesMet;
    std::set<std::pair<int, std::vector<ZoneFact>>> checked;
    for (const ZoneProof::Zone& named : proof.zones) {
        const PlainZone zone = plainZoneOf(level, plan, named);
        const ZoneOutline& outline = proof.outlines[named.outline];
        requireFit(zonesMet.insert(zone.cells.front()).second);
        if (checked.emplace(named.outline, shapeOf(level, zone)).second) {
            checkOutline(level, zone, outline, budget);
        }
        if (std::ranges::count(outline.isGoal, true) == 0) {
            return;
        }
    }
    requireFit(countOf(zonesMet) == plan.zoneCount());
    const Automata zones = PlainExcursions(level, plan, proof).automata(budget);
    checkRegions(plainlyCoarsened(zones, proof.coarsening(), budget), proof.regions, budget);
}

}  // namespace gadgetry::snowman
