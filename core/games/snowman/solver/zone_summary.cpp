#include "core/games/snowman/solver/zone_summary.hpp"

#include <cassert>

namespace gadgetry::snowman {

ZoneSummary::ZoneSummary(const FloorPlan& plan, ZoneTable table, Budget& budget, Demand demand)
    : table_(std::move(table)), origin_(origin(plan)), nowhere_(nowhere(plan)) {
    std::set<RoomId> rooms = {nowhere_};
    for (const ZoneTable::Area& area : table_.areas) {
        rooms.insert(area.rooms.begin(), area.rooms.end());
    }
    if (table_.startArea) {
        rooms.insert(origin_);
    }
    rooms_.assign(rooms.begin(), rooms.end());
    hops_.resize(table_.layouts.size() * rooms_.size());
    hopsInto_.resize(hops_.size());
    for (AreaId area; area.value < countOf(table_.areas) && !budget.exhausted(); ++area.value) {
        for (const RoomId room : table_[area].rooms) {
            addHops(area, room);
        }
    }
    // Comparing layouts takes cubic time.
    constexpr std::size_t mostCompared = 4000;
    if (table_.layouts.size() <= mostCompared) {
        findServers(demand, budget);
    }
    // Only the very first visit begins here, so no layout needs an answer to it.
    if (table_.startArea) {
        addHops(*table_.startArea, origin_);
    }
}

ZoneSummary::Stop ZoneSummary::stopOf(LayoutId layout, RoomId room) const {
    const auto index = std::ranges::lower_bound(rooms_, room) - rooms_.begin();
    return Stop(layout.value * countOf(rooms_) + static_cast<int>(index));
}

/// A hop ends as soon as the player could leave again.
void ZoneSummary::addHops(AreaId first, RoomId entry) {
    const Stop from = stopOf(table_[first].layout, entry);
    const auto add = [&](Stop to, const std::vector<Push>& pushes) {
        if (to != from && std::ranges::count(hops_[from.value], to, &Hop::to) == 0) {
            hops_[from.value].push_back({to, pushes});
            hopsInto_[to.value].push_back(from);
        }
    };
    std::set<AreaId> seen = {first};
    for (std::deque<std::pair<AreaId, std::vector<Push>>> queue = {{first, {}}}; !queue.empty();
         queue.pop_front()) {
        const auto& [id, pushes] = queue.front();
        const ZoneTable::Area& area = table_[id];
        for (const RoomId exit : area.rooms) {
            add(stopOf(area.layout, exit), pushes);
        }
        if (table_[area.layout].pushesLeft == 0) {
            add(stopOf(area.layout, nowhere_), pushes);
        }
        for (const ZoneTable::Step& step : area.steps) {
            if ((id == first || area.rooms.empty()) && seen.insert(step.next).second) {
                queue.emplace_back(step.next, pushes).second.push_back(step.push);
            }
        }
    }
}

boost::dynamic_bitset<> ZoneSummary::stopsThatReach(const boost::dynamic_bitset<>& layouts,
                                                    RoomId room) const {
    boost::dynamic_bitset<> reaching(hops_.size());
    std::vector<Stop> pending;
    const Stop offset = stopOf(LayoutId(0), room);
    for (std::size_t layout = layouts.find_first(); layout != boost::dynamic_bitset<>::npos;
         layout = layouts.find_next(layout)) {
        pending.emplace_back(static_cast<int>(layout * rooms_.size()) + offset.value);
        reaching.set(pending.back().value);
    }
    while (!pending.empty()) {
        const Stop stop = pending.back();
        pending.pop_back();
        for (const Stop earlier : hopsInto_[stop.value]) {
            if (!reaching.test_set(earlier.value)) {
                pending.push_back(earlier);
            }
        }
    }
    return reaching;
}

/// Begins by letting all serve for all, and strikes out each layout that lacks an answer.
void ZoneSummary::findServers(Demand demand, Budget& budget) {
    const int count = countOf(table_.layouts);
    boost::dynamic_bitset<> finished(count);
    std::set<std::pair<int, LayoutId>> changed;
    for (LayoutId layout; layout.value < count; ++layout.value) {
        finished[layout.value] = demand == Demand::WaysAndSnowmen && table_[layout].pushesLeft == 0;
        changed.emplace(table_[layout].pushesLeft, layout);
    }
    for (int layout = 0; layout < count; ++layout) {
        servers_.push_back(finished[layout] ? finished : ~boost::dynamic_bitset<>(count));
    }
    while (!changed.empty() && !budget.exhausted()) {
        const LayoutId result = changed.extract(changed.begin()).value().second;
        for (const RoomId exit : rooms_) {
            if (exit == nowhere_ && demand == Demand::WaysOnly) {
                continue;
            }
            const std::vector<Stop>& entries = hopsInto_[stopOf(result, exit).value];
            const auto answering = entries.empty() ? boost::dynamic_bitset<>()
                                                   : stopsThatReach(servers_[result.value], exit);
            for (const Stop entry : entries) {
                if (keepServers(entry, answering)) {
                    changed.emplace(table_[layoutAt(entry)].pushesLeft, layoutAt(entry));
                }
            }
        }
    }
}

/// True if any were struck out.
bool ZoneSummary::keepServers(Stop entry, const boost::dynamic_bitset<>& answering) {
    boost::dynamic_bitset<>& servers = servers_[layoutAt(entry).value];
    bool struck = false;
    for (std::size_t server = servers.find_first(); server != boost::dynamic_bitset<>::npos;
         server = servers.find_next(server)) {
        if (!answering[server * rooms_.size() + entry.value % rooms_.size()]) {
            servers.reset(server);
            struck = true;
        }
    }
    return struck;
}

std::vector<ZoneSummary::Arrival> ZoneSummary::explore(Stop first) const {
    std::vector<Arrival> arrivals = {{first, 0, nullptr}};
    std::vector<bool> seen(hops_.size());
    seen[first.value] = true;
    for (int index = 0; index < countOf(arrivals); ++index) {
        for (const Hop& hop : hops_[arrivals[index].stop.value]) {
            if (!seen[hop.to.value]) {
                seen[hop.to.value] = true;
                arrivals.push_back({hop.to, index, &hop});
            }
        }
    }
    return arrivals;
}

LayoutId ZoneSummary::firstEqual(LayoutId layout) const {
    for (LayoutId other; other < layout && !servers_.empty(); ++other.value) {
        if (servesFor(other, layout) && servesFor(layout, other)) {
            return other;
        }
    }
    return layout;
}

const std::vector<ZoneSummary::Visit>& ZoneSummary::visitsFrom(LayoutId layout) {
    const auto [known, added] = visits_.try_emplace(layout);
    if (!added) {
        return known->second;
    }
    for (const RoomId entry : rooms_) {
        std::vector<Visit> best;
        for (const Arrival& arrival : explore(stopOf(layout, entry))) {
            const Visit visit{entry, roomAt(arrival.stop), layoutAt(arrival.stop)};
            const auto outdoes = [this](const Visit& one, const Visit& other) {
                return one.exit == other.exit && servesFor(one.layout, other.layout);
            };
            if (servers_.empty()) {
                best.push_back(visit);
            } else if (std::ranges::none_of(
                           best, [&](const Visit& other) { return outdoes(other, visit); })) {
                std::erase_if(best, [&](const Visit& other) { return outdoes(visit, other); });
                best.push_back({entry, visit.exit, firstEqual(visit.layout)});
            }
        }
        std::erase_if(best, [&](const Visit& visit) {
            return visit.exit == entry && visit.layout == layout;
        });
        known->second.insert(known->second.end(), best.begin(), best.end());
    }
    return known->second;
}

std::vector<Push> ZoneSummary::perform(const Visit& visit, LayoutId& actual) const {
    const std::vector<Arrival> arrivals = explore(stopOf(actual, visit.entry));
    const auto end = std::ranges::find_if(arrivals, [&](const Arrival& arrival) {
        return roomAt(arrival.stop) == visit.exit &&
               servesFor(layoutAt(arrival.stop), visit.layout);
    });
    assert(end != arrivals.end());
    actual = layoutAt(end->stop);
    std::vector<Push> pushes;
    for (const Arrival* arrival = &*end; arrival->hop != nullptr;
         arrival = &arrivals[arrival->from]) {
        pushes.insert(pushes.begin(), arrival->hop->pushes.begin(), arrival->hop->pushes.end());
    }
    return pushes;
}

}  // namespace gadgetry::snowman
