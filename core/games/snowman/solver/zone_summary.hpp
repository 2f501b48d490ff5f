#pragma once

#include <boost/dynamic_bitset.hpp>

#include "core/games/snowman/solver/zone_table.hpp"

namespace gadgetry::snowman {

/// A zone as the rest of the level sees it: which visits it offers, from room to room.
///
/// One layout *serves for* another if it can answer each of the other's visits by a visit between
/// the same rooms that again leaves a layout which serves. Whatever solves the level from the other
/// then solves it from this one, so a visit need only ever end in a layout that nothing outdoes.
class ZoneSummary {
public:
    /// A way through or back out, by as many pushes as it takes.
    struct Visit {
        RoomId entry;
        RoomId exit;
        /// The first of the layouts that serve for each other.
        LayoutId layout;
    };

    /// Two rooms that are none: where a player begins inside a zone, and where one ends who is shut
    /// in by the last push.
    static RoomId origin(const FloorPlan& plan) { return RoomId(plan.roomCount()); }

    static RoomId nowhere(const FloorPlan& plan) { return RoomId(plan.roomCount() + 1); }

    /// What a layout must match to serve for another. If only the ways through count, one with a
    /// ball that is still free serves for those in which it is spent.
    enum class Demand : std::uint8_t { WaysAndSnowmen, WaysOnly };

    /// If the budget runs out the summary is of no use.
    ZoneSummary(const FloorPlan& plan, ZoneTable table, Budget& budget,
                Demand demand = Demand::WaysAndSnowmen);

    /// False if the layouts were too many to compare.
    bool comparesLayouts() const { return !servers_.empty(); }

    bool servesFor(LayoutId better, LayoutId other) const {
        return servers_.empty() ? better == other : servers_[other.value][better.value];
    }

    const ZoneTable& table() const { return table_; }

    const std::vector<RoomId>& rooms() const { return rooms_; }

    const std::vector<Visit>& visitsFrom(LayoutId layout);
    /// The pushes that make the visit from `actual`, which must serve for the layout that offered
    /// it. `actual` becomes the layout that they leave.
    std::vector<Push> perform(const Visit& visit, LayoutId& actual) const;

private:
    /// A layout, and the room in which the player waits outside it.
    using Stop = Id<struct StopTag>;

    /// From one stop to the next.
    struct Hop {
        Stop to;
        std::vector<Push> pushes;
    };

    Stop stopOf(LayoutId layout, RoomId room) const;

    LayoutId layoutAt(Stop stop) const { return LayoutId(stop.value / countOf(rooms_)); }

    RoomId roomAt(Stop stop) const { return rooms_[stop.value % rooms_.size()]; }

    void addHops(AreaId first, RoomId entry);
    void findServers(Demand demand, Budget& budget);
    bool keepServers(Stop entry, const boost::dynamic_bitset<>& answering);
    boost::dynamic_bitset<> stopsThatReach(const boost::dynamic_bitset<>& layouts,
                                           RoomId room) const;

    /// Each stop that can be reached, with the stop and the hop before it, nearest first.
    struct Arrival {
        Stop stop;
        int from;
        const Hop* hop;
    };

    std::vector<Arrival> explore(Stop first) const;
    LayoutId firstEqual(LayoutId layout) const;

    ZoneTable table_;
    RoomId origin_;
    RoomId nowhere_;
    std::vector<RoomId> rooms_;
    std::vector<std::vector<Hop>> hops_;
    std::vector<std::vector<Stop>> hopsInto_;
    /// For each layout, those that serve for it. Empty if there are too many to compare.
    std::vector<boost::dynamic_bitset<>> servers_;
    std::map<LayoutId, std::vector<Visit>> visits_;
};

}  // namespace gadgetry::snowman
