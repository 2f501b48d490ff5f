#include "core/games/snowman/solver/visit_space.hpp"

#include <cassert>

#include "core/base/flood.hpp"

namespace gadgetry::snowman {

VisitSpace::VisitSpace(const SnowmanRules& rules, const FloorPlan& plan,
                       std::vector<ZoneSummary> zones, Budget& budget)
    : plan_(plan),
      zones_(std::move(zones)),
      budget_(budget),
      zonesAt_(ZoneSummary::nowhere(plan).value + 1),
      walker_(rules, rules.initial()),
      actual_(zones_.size()),
      room_(plan.inZone(plan.start().player) ? ZoneSummary::origin(plan)
                                             : plan.roomOf(plan.start().player)) {
    for (ZoneId zone; zone.value < countOf(zones_); ++zone.value) {
        for (const RoomId room : zones_[zone.value].rooms()) {
            zonesAt_[room.value].push_back(zone);
        }
    }
}

Key VisitSpace::start() {
    return keyOf(actual_, room_);
}

VisitSpace::Layouts VisitSpace::layoutsOf(std::string_view key) const {
    Layouts layouts(zones_.size());
    for (LayoutId& layout : layouts) {
        layout.value = takeFromKey(key);
    }
    return layouts;
}

Key VisitSpace::keyOf(const Layouts& layouts, RoomId room) {
    Key key;
    for (const LayoutId layout : layouts) {
        appendToKey(key, layout.value);
    }
    return key + roomsFrom(layouts, room).bytes();
}

Flags VisitSpace::roomsFrom(const Layouts& layouts, RoomId first, Ways* ways) {
    Flags reached(countOf(zonesAt_));
    reached.flip(first.value);
    Flood<RoomId> flood = {first};
    for (const RoomId room : flood) {
        for (const ZoneId zone : zonesAt_[room.value]) {
            for (const ZoneSummary::Visit& visit :
                 zones_[zone.value].visitsFrom(layouts[zone.value])) {
                if (visit.entry != room || visit.layout != layouts[zone.value] ||
                    reached[visit.exit.value]) {
                    continue;
                }
                reached.flip(visit.exit.value);
                flood.add(visit.exit);
                if (ways != nullptr) {
                    (*ways)[visit.exit.value] = Move{zone, visit};
                }
            }
        }
    }
    return reached;
}

bool VisitSpace::solved(const Key& key) const {
    const Layouts layouts = layoutsOf(key);
    for (std::size_t zone = 0; zone < zones_.size(); ++zone) {
        if (zones_[zone].table()[layouts[zone]].pushesLeft > 0) {
            return false;
        }
    }
    return true;
}

/// Supposes that a room once reached, and a layout once made, could be had again at any time. If
/// some zone cannot be finished even so, a room that it needs is sealed for good.
bool VisitSpace::isHopeful(const Layouts& layouts, Flags open) {
    std::vector<std::vector<LayoutId>> possible(zones_.size());
    std::vector<ZoneId> pending;
    for (ZoneId zone; zone.value < countOf(zones_); ++zone.value) {
        possible[zone.value] = {layouts[zone.value]};
        pending.push_back(zone);
    }
    while (!pending.empty()) {
        const ZoneId zone = pending.back();
        pending.pop_back();
        std::vector<LayoutId>& own = possible[zone.value];
        for (std::size_t index = 0; index < own.size(); ++index) {
            for (const ZoneSummary::Visit& visit : zones_[zone.value].visitsFrom(own[index])) {
                if (open[visit.entry.value] && std::ranges::count(own, visit.layout) == 0) {
                    own.push_back(visit.layout);
                }
                if (open[visit.entry.value] && !open[visit.exit.value]) {
                    open.flip(visit.exit.value);
                    pending.insert(pending.end(), zonesAt_[visit.exit.value].begin(),
                                   zonesAt_[visit.exit.value].end());
                }
            }
        }
    }
    for (std::size_t zone = 0; zone < zones_.size(); ++zone) {
        if (std::ranges::none_of(possible[zone], [&](LayoutId layout) {
                return zones_[zone].table()[layout].pushesLeft == 0;
            })) {
            return false;
        }
    }
    return true;
}

std::vector<VisitSpace::Move> VisitSpace::movesFrom(const Key& key) {
    const Layouts layouts = layoutsOf(key);
    const Flags reached(std::string_view(key).substr(layouts.size() * sizeof(int)));
    std::vector<Move> moves;
    for (ZoneId zone; zone.value < countOf(zones_); ++zone.value) {
        std::set<std::pair<RoomId, LayoutId>> results;
        for (const ZoneSummary::Visit& visit : zones_[zone.value].visitsFrom(layouts[zone.value])) {
            if (reached[visit.entry.value] && visit.layout != layouts[zone.value] &&
                results.emplace(visit.exit, visit.layout).second) {
                moves.push_back({zone, visit});
            }
        }
    }
    return moves;
}

void VisitSpace::expand(const Key& key, const SuccessorVisitor& visit) {
    const Layouts before = layoutsOf(key);
    const Flags reached(std::string_view(key).substr(before.size() * sizeof(int)));
    if (!isHopeful(before, reached)) {
        return;
    }
    for (const Move& move : movesFrom(key)) {
        if (budget_.exhausted()) {
            return;
        }
        Layouts layouts = before;
        layouts[move.zone.value] = move.visit.layout;
        int pushesLeft = 0;
        for (std::size_t zone = 0; zone < zones_.size(); ++zone) {
            pushesLeft += zones_[zone].table()[layouts[zone]].pushesLeft;
        }
        visit({.key = keyOf(layouts, move.visit.exit), .estimate = pushesLeft});
    }
}

void VisitSpace::perform(const Move& move) {
    for (const Push push : zones_[move.zone.value].perform(move.visit, actual_[move.zone.value])) {
        // A layout that serves for another may be finished sooner, and the game is then over.
        [[maybe_unused]] const bool made = walker_.state().unfinished == 0 || walker_.push(push);
        assert(made);
    }
    room_ = move.visit.exit;
}

Line VisitSpace::connect(const Key& from, const Key& to) {
    const Layouts before = layoutsOf(from);
    Ways ways(zonesAt_.size());
    roomsFrom(before, room_, &ways);
    for (const Move& move : movesFrom(from)) {
        Layouts layouts = before;
        layouts[move.zone.value] = move.visit.layout;
        if (keyOf(layouts, move.visit.exit) != to) {
            continue;
        }
        std::deque<Move> moves = {move};
        while (const std::optional<Move>& earlier = ways[moves.front().visit.entry.value]) {
            moves.push_front(*earlier);
        }
        for (const Move& one : moves) {
            perform(one);
        }
        break;
    }
    return walker_.takeMoves();
}

}  // namespace gadgetry::snowman
