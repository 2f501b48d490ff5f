#include "core/games/snowman/check/outline_check.hpp"

#include <algorithm>
#include <deque>
#include <set>
#include <unordered_map>

#include "core/base/flood.hpp"

namespace gadgetry::snowman {
namespace {

/// All that can happen in a zone. An area is the free cells between which the player can walk, in
/// one layout of the balls.
class AreaGraph {
public:
    struct Area {
        int layout = 0;
        std::vector<PortId> ports = {};
        std::vector<int> afterPush = {};
    };

    struct Entry {
        bool isFinished = false;
        /// The areas of the layout are numbered in a row.
        int firstArea = 0;
        int endArea = 0;
    };

    AreaGraph(const PlainLevel& level, const PlainZone& zone, Budget& budget)
        : level_(level), zone_(zone), neighbours_(zone.cells.size()), ports_(zone.cells.size()) {
        for (int place = 0; place < countOf(zone.cells); ++place) {
            snowCells_ += level.hadSnow(zone.cells[place]) ? 1 : 0;
            for (const Direction direction : allDirections) {
                const int cell = level.beside(zone.cells[place], direction);
                neighbours_[place][indexOf(direction)] = placeOf(cell);
                if (const auto gate = zone.gates.find(cell); gate != zone.gates.end()) {
                    ports_[place].push_back(gate->second);
                }
            }
        }
        if (numberOf(zone.start) && zone.holdsPlayer) {
            firstArea = reach(0, placeOf(level.player()));
        }
        while (!pending_.empty()) {
            spendOrRefuse(budget);
            const int area = pending_.back();
            pending_.pop_back();
            expand(area);
        }
    }

    std::vector<Area> areas;
    /// The start is the first, unless it is hopeless.
    std::vector<Entry> layouts;
    std::optional<int> firstArea;

private:
    static constexpr int outside = -1;

    int placeOf(int cell) const {
        const auto found = std::ranges::lower_bound(zone_.cells, cell);
        return found != zone_.cells.end() && *found == cell
                   ? static_cast<int>(found - zone_.cells.begin())
                   : outside;
    }

    bool canRoll(int place, Direction direction) const {
        return neighbours_[place][indexOf(direction)] != outside &&
               neighbours_[place][indexOf(opposite(direction))] != outside;
    }

    /// A ball in a corner never moves again, so what lies there must be the foot of a snowman. And
    /// balls never shrink, and each size that one gains takes a cell of snow.
    bool isHopeless(const PlainLevel::Layout& layout) const {
        if (level_.allowsMixedHeights()) {
            return false;
        }
        std::vector<int> sizes;
        for (const PlainLevel::PlainBall& ball : layout.balls) {
            const int place = placeOf(ball.cell);
            if (!canRoll(place, Direction::Left) && !canRoll(place, Direction::Up) &&
                ball.size <= level_.sizes() - layout.heightAt(ball.cell)) {
                return true;
            }
            sizes.push_back(ball.size);
        }
        std::ranges::sort(sizes);
        const int snowmen = countOf(sizes) / level_.sizes();
        int snowLeft = snowCells_ - countOf(layout.clearedOfSnow);
        for (int index = 0; index < snowmen * level_.sizes(); ++index) {
            const int growth = index / snowmen + 1 - sizes[index];
            if (growth < 0) {
                return true;
            }
            snowLeft -= growth;
        }
        return snowLeft < 0 || countOf(sizes) % level_.sizes() != 0;
    }

    /// Nothing for a hopeless one.
    std::optional<int> numberOf(const PlainLevel::Layout& layout) {
        const auto [entry, isNew] = numbers_.try_emplace(layout.key());
        if (isNew && !isHopeless(layout)) {
            entry->second = countOf(layouts);
            addLayout(layout);
        }
        return entry->second;
    }

    void addLayout(const PlainLevel::Layout& layout) {
        constexpr int unlabelled = -2;
        const int number = countOf(layouts);
        layouts.push_back({level_.isFinished(layout), countOf(areas)});
        contents_.push_back(layout);
        std::vector<int>& labels = labels_.emplace_back(zone_.cells.size(), unlabelled);
        for (const PlainLevel::PlainBall& ball : layout.balls) {
            labels[placeOf(ball.cell)] = outside;
        }
        for (int first = 0; first < countOf(labels); ++first) {
            if (labels[first] != unlabelled) {
                continue;
            }
            labels[first] = countOf(areas);
            Area& area = areas.emplace_back(Area{number});
            Flood<int> flood = {first};
            for (const int place : flood) {
                area.ports.insert(area.ports.end(), ports_[place].begin(), ports_[place].end());
                for (const int next : neighbours_[place]) {
                    if (next != outside && labels[next] == unlabelled) {
                        labels[next] = labels[first];
                        flood.add(next);
                    }
                }
            }
            isQueued_.push_back(false);
            if (!area.ports.empty()) {
                reach(number, first);
            }
        }
        layouts.back().endArea = countOf(areas);
    }

    int reach(int layout, int place) {
        const int area = labels_[layout][place];
        if (!isQueued_[area]) {
            isQueued_[area] = true;
            pending_.push_back(area);
        }
        return area;
    }

    void expand(int area) {
        const int layout = areas[area].layout;
        for (const PlainLevel::PlainBall& ball : contents_[layout].balls) {
            const int place = placeOf(ball.cell);
            for (const Direction direction : allDirections) {
                const int stand = neighbours_[place][indexOf(opposite(direction))];
                if (!canRoll(place, direction) || labels_[layout][stand] != area) {
                    continue;
                }
                PlainLevel::Layout pushed = contents_[layout];
                const std::optional<int> next =
                    level_.push(pushed, ball.cell, direction) ? numberOf(pushed) : std::nullopt;
                if (next) {
                    const int arrival = reach(*next, stand);
                    areas[area].afterPush.push_back(arrival);
                }
            }
        }
    }

    const PlainLevel& level_;
    const PlainZone& zone_;
    /// Both by place, which is a cell's index in the zone.
    std::vector<std::array<int, 4>> neighbours_;
    std::vector<std::vector<PortId>> ports_;
    int snowCells_ = 0;
    std::unordered_map<Key, std::optional<int>> numbers_;
    /// Both by layout.
    std::deque<PlainLevel::Layout> contents_;
    std::deque<std::vector<int>> labels_;
    std::vector<bool> isQueued_;
    std::vector<int> pending_;
};

/// Follows the zone together with the set of all states that its outline could be in.
class OutlineFollower {
public:
    OutlineFollower(const AreaGraph& graph, const ZoneOutline& outline)
        : graph_(graph), outline_(outline), insideWith_(graph.areas.size()) {}

    void run(Budget& budget) {
        const int first = numberOf({LocalState(0)});
        if (graph_.firstArea) {
            enter({*graph_.firstArea, first, ZoneOutline::beginning});
        } else {
            leave(0, first);
        }
        for (const Inside inside : flood_) {
            spendOrRefuse(budget, 0);
            const AreaGraph::Area& area = graph_.areas[inside.area];
            if (graph_.layouts[area.layout].isFinished) {
                requireGoal(statesAfter(inside, ZoneOutline::end));
            }
            for (const int next : area.afterPush) {
                enter({next, inside.states, inside.entry});
            }
            for (const PortId exit : area.ports) {
                leave(area.layout, statesAfter(inside, exit));
            }
        }
    }

private:
    /// The states are those from before the visit.
    struct Inside {
        int area = 0;
        int states = 0;
        PortId entry;
    };

    int numberOf(const std::set<LocalState>& states) {
        const auto [entry, isNew] = numbers_.try_emplace(states, countOf(sets_));
        if (isNew) {
            sets_.push_back(states);
        }
        return entry->second;
    }

    int statesAfter(const Inside& inside, PortId exit) {
        const auto [entry, isNew] = known_.try_emplace({inside.states, inside.entry, exit});
        if (isNew) {
            const std::set<LocalState> before = sets_[inside.states];
            std::set<LocalState> after = inside.entry == exit ? before : std::set<LocalState>();
            for (const ZoneOutline::Visit& visit : outline_.visits) {
                if (visit.entry == inside.entry && visit.exit == exit &&
                    before.contains(visit.from)) {
                    after.insert(visit.to);
                }
            }
            entry->second = numberOf(after);
        }
        return entry->second;
    }

    void requireGoal(int states) const {
        if (std::ranges::none_of(
                sets_[states], [this](LocalState state) { return outline_.isGoal[state.value]; })) {
            refuse(msg("check", "A zone can be finished in a way that the proof leaves out."));
        }
    }

    void enter(const Inside& inside) {
        std::vector<std::pair<int, PortId>>& met = insideWith_[inside.area];
        if (std::ranges::count(met, std::pair(inside.states, inside.entry)) == 0) {
            met.emplace_back(inside.states, inside.entry);
            flood_.add(inside);
        }
    }

    void leave(int layout, int states) {
        const AreaGraph::Entry& entry = graph_.layouts[layout];
        if (entry.isFinished) {
            requireGoal(states);
        }
        for (int area = entry.firstArea; area < entry.endArea; ++area) {
            for (const PortId port : graph_.areas[area].ports) {
                enter({area, states, port});
            }
        }
    }

    const AreaGraph& graph_;
    const ZoneOutline& outline_;
    std::vector<std::set<LocalState>> sets_;
    std::map<std::set<LocalState>, int> numbers_;
    std::map<std::tuple<int, PortId, PortId>, int> known_;
    std::vector<std::vector<std::pair<int, PortId>>> insideWith_;
    Flood<Inside> flood_;
};

/// Plays that can no longer finish the zone need not be followed.
void dropDeadEnds(AreaGraph& graph) {
    std::vector<std::vector<int>> earlier(graph.layouts.size());
    for (const AreaGraph::Area& area : graph.areas) {
        for (const int next : area.afterPush) {
            earlier[graph.areas[next].layout].push_back(area.layout);
        }
    }
    std::vector<bool> isLive(graph.layouts.size());
    Flood<int> flood;
    for (int layout = 0; layout < countOf(isLive); ++layout) {
        if (graph.layouts[layout].isFinished) {
            isLive[layout] = true;
            flood.add(layout);
        }
    }
    for (const int layout : flood) {
        for (const int before : earlier[layout]) {
            if (!isLive[before]) {
                isLive[before] = true;
                flood.add(before);
            }
        }
    }
    for (AreaGraph::Area& area : graph.areas) {
        std::erase_if(area.afterPush, [&](int next) { return !isLive[graph.areas[next].layout]; });
    }
}

}  // namespace

void checkOutline(const PlainLevel& level, const PlainZone& zone, const ZoneOutline& outline,
                  Budget& budget) {
    AreaGraph graph(level, zone, budget);
    if (!graph.layouts.empty()) {
        dropDeadEnds(graph);
        OutlineFollower(graph, outline).run(budget);
    }
}

}  // namespace gadgetry::snowman
