#include "core/games/snowman/solver/zone_table.hpp"

#include <deque>
#include <unordered_map>

#include "core/base/flood.hpp"
#include "core/games/snowman/solver/move_bound.hpp"

namespace gadgetry::snowman {

namespace {

class Tabulator {
public:
    Tabulator(const FloorPlan& plan, ZoneId zone, Budget& budget)
        : plan_(plan),
          terrain_(plan.terrain()),
          spots_(plan.spotsOf(zone)),
          zone_(zone),
          bound_(plan, zone),
          budget_(budget) {}

    std::optional<ZoneTable> run() {
        Content start{{}, Flags(countOf(spots_))};
        for (const Spot spot : spots_) {
            start.piles.push_back(plan_.start().pileAt(spot));
        }
        if (!layoutOf(start)) {
            return ZoneTable();
        }
        const Spot player = plan_.start().player;
        if (plan_.inZone(player) && plan_.zoneOf(player) == zone_) {
            table_.startArea = areaAt(LayoutId(0), plan_.placeOf(player));
        }
        while (!pending_.empty()) {
            // The work and the memory of a step grow with the zone.
            if (!budget_.spend(1 + countOf(spots_) / 32)) {
                return std::nullopt;
            }
            const AreaId area = pending_.back();
            pending_.pop_back();
            expand(area);
        }
        return withoutDeadLayouts();
    }

private:
    struct Content {
        std::vector<Pile> piles;
        Flags cleared;
    };

    bool hasSnow(const Content& content, int place) const {
        return terrain_.isSnowy(spots_[place]) && !content.cleared[place];
    }

    bool isHopeless(const Content& content) {
        std::vector<Ball> balls;
        int snowLeft = 0;
        for (int place = 0; place < countOf(spots_); ++place) {
            const Pile pile = content.piles[place];
            for (Pile left = pile == plan_.physics().frozen() ? 0 : pile; left != 0;
                 left &= left - 1) {
                balls.push_back({topSize(left), place});
            }
            snowLeft += hasSnow(content, place) ? 1 : 0;
        }
        std::ranges::sort(balls);
        return bound_.of(balls, snowLeft) == MoveBound::hopeless;
    }

    std::optional<LayoutId> layoutOf(const Content& content) {
        Key key = content.cleared.bytes();
        for (int place = 0; place < countOf(spots_); ++place) {
            if (content.piles[place] != 0) {
                appendToKey(key, place);
                appendToKey(key, static_cast<int>(content.piles[place]));
            }
        }
        const auto [entry, added] = known_.try_emplace(std::move(key));
        if (added && !isHopeless(content)) {
            entry->second = LayoutId(countOf(table_.layouts));
            addLayout(content);
        }
        return entry->second;
    }

    void addLayout(const Content& content) {
        const LayoutId id(countOf(table_.layouts));
        table_.layouts.push_back({content.piles});
        cleared_.push_back(content.cleared);
        std::vector<int>& labels = labels_.emplace_back(spots_.size(), -1);
        for (int place = 0; place < countOf(spots_); ++place) {
            if (content.piles[place] != 0 || labels[place] >= 0) {
                continue;
            }
            const AreaId area(countOf(table_.areas));
            table_.layouts.back().areas.push_back(area);
            table_.areas.push_back({id, label(content.piles, place, area, labels)});
            queued_.push_back(false);
            if (!table_.areas.back().rooms.empty()) {
                areaAt(id, place);
            }
        }
    }

    /// Returns the rooms that the area touches.
    std::vector<RoomId> label(const std::vector<Pile>& piles, int first, AreaId area,
                              std::vector<int>& labels) const {
        std::vector<RoomId> rooms;
        Flood<int> flood = {first};
        labels[first] = area.value;
        for (const int reached : flood) {
            const Spot from = spots_[reached];
            for (const Direction direction : allDirections) {
                const Spot spot = terrain_.next(from, direction);
                const int place = plan_.placeOf(spot);
                if (plan_.inRoom(spot) && std::ranges::count(rooms, plan_.roomOf(spot)) == 0) {
                    rooms.push_back(plan_.roomOf(spot));
                } else if (plan_.inZone(spot) && piles[place] == 0 && labels[place] < 0) {
                    labels[place] = area.value;
                    flood.add(place);
                }
            }
        }
        return rooms;
    }

    /// The player can get there, so the area is queued.
    AreaId areaAt(LayoutId layout, int place) {
        const AreaId area(labels_[layout.value][place]);
        if (!queued_[area.value]) {
            queued_[area.value] = true;
            pending_.push_back(area);
        }
        return area;
    }

    void expand(AreaId area) {
        const LayoutId layout = table_[area].layout;
        const Content before{table_[layout].piles, cleared_[layout.value]};
        for (int place = 0; place < countOf(spots_); ++place) {
            for (const Direction direction : allDirections) {
                if (before.piles[place] == 0 || !terrain_.canRoll(spots_[place], direction)) {
                    continue;
                }
                const int stand = plan_.placeOf(terrain_.next(spots_[place], opposite(direction)));
                if (labels_[layout.value][stand] != area.value) {
                    continue;
                }
                const Push push{spots_[place], direction};
                if (const std::optional<LayoutId> next = layoutAfter(before, push)) {
                    const AreaId arrival = areaAt(*next, stand);
                    table_.areas[area.value].steps.push_back({push, arrival});
                }
            }
        }
    }

    std::optional<LayoutId> layoutAfter(Content content, Push push) {
        const int from = plan_.placeOf(push.ball);
        const int to = plan_.placeOf(terrain_.next(push.ball, push.direction));
        const bool takesSnow = content.piles[to] == 0 && hasSnow(content, to);
        const auto pushed = plan_.physics().push(content.piles[from], content.piles[to], takesSnow);
        if (!pushed) {
            return std::nullopt;
        }
        content.piles[from] = pushed->left;
        content.piles[to] = pushed->landed;
        if (takesSnow) {
            content.cleared.flip(to);
        }
        return layoutOf(content);
    }

    /// Negative for a layout that cannot be finished.
    std::vector<int> countPushesLeft() const {
        std::vector<std::vector<LayoutId>> earlier(table_.layouts.size());
        for (const ZoneTable::Area& area : table_.areas) {
            for (const ZoneTable::Step& step : area.steps) {
                earlier[table_[step.next].layout.value].push_back(area.layout);
            }
        }
        std::vector<int> left(table_.layouts.size(), -1);
        std::deque<LayoutId> queue;
        for (LayoutId id; id.value < countOf(left); ++id.value) {
            if (std::ranges::all_of(table_[id].piles, [this](Pile pile) {
                    return pile == 0 || plan_.physics().isSnowman(pile);
                })) {
                left[id.value] = 0;
                queue.push_back(id);
            }
        }
        for (; !queue.empty(); queue.pop_front()) {
            for (const LayoutId before : earlier[queue.front().value]) {
                if (left[before.value] < 0) {
                    left[before.value] = left[queue.front().value] + 1;
                    queue.push_back(before);
                }
            }
        }
        return left;
    }

    ZoneTable withoutDeadLayouts() {
        const std::vector<int> left = countPushesLeft();
        ZoneTable live;
        if (left.front() < 0) {
            return live;
        }
        std::vector<int> renamed(table_.areas.size(), -1);
        for (LayoutId old; old.value < countOf(left); ++old.value) {
            if (left[old.value] < 0) {
                continue;
            }
            live.layouts.push_back({table_[old].piles, {}, left[old.value]});
            for (const AreaId area : table_[old].areas) {
                renamed[area.value] = countOf(live.areas);
                live.layouts.back().areas.emplace_back(countOf(live.areas));
                live.areas.push_back(std::move(table_.areas[area.value]));
                live.areas.back().layout = LayoutId(countOf(live.layouts) - 1);
            }
        }
        for (ZoneTable::Area& area : live.areas) {
            for (ZoneTable::Step& step : area.steps) {
                step.next.value = renamed[step.next.value];
            }
            std::erase_if(area.steps,
                          [](const ZoneTable::Step& step) { return step.next.value < 0; });
        }
        // The first layout's areas come first, and so keep their numbers.
        live.startArea = table_.startArea;
        return live;
    }

    const FloorPlan& plan_;
    const Terrain& terrain_;
    const std::vector<Spot>& spots_;
    ZoneId zone_;
    MoveBound bound_;
    Budget& budget_;
    ZoneTable table_;
    std::unordered_map<Key, std::optional<LayoutId>> known_;
    /// By layout: the snow that has gone, and the area of each place.
    std::vector<Flags> cleared_;
    std::vector<std::vector<int>> labels_;
    std::vector<bool> queued_;
    std::vector<AreaId> pending_;
};

}  // namespace

std::optional<ZoneTable> tabulate(const FloorPlan& plan, ZoneId zone, Budget& budget) {
    return Tabulator(plan, zone, budget).run();
}

}  // namespace gadgetry::snowman
