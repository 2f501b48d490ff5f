#include "core/games/snowman/solver/zone_outlines.hpp"

#include <algorithm>

#include "core/base/flood.hpp"

namespace gadgetry::snowman {
namespace {

/// A zone and the cells beside it, cut out of its level.
struct ZoneShape {
    struct Entry {
        int x = 0;
        int y = 0;
        bool isSnowy = false;
        bool hasPlayer = false;
        Pile pile = 0;

        auto operator<=>(const Entry&) const = default;
    };

    /// Sorted, with no coordinate below 0.
    std::vector<Entry> cells;
    /// Where each cell beside the zone lies in the level, and here.
    std::vector<std::pair<Cell, Cell>> gates = {};
};

ZoneShape imageOf(const FloorPlan& plan, ZoneId zone, int image) {
    const Terrain& terrain = plan.terrain();
    const auto mapped = [&](Spot spot) {
        const Cell cell = terrain.cellOf(spot);
        const Cell mirrored{(image & 1) != 0 ? -cell.x : cell.x,
                            (image & 2) != 0 ? -cell.y : cell.y};
        return (image & 4) != 0 ? Cell{mirrored.y, mirrored.x} : mirrored;
    };
    ZoneShape shape;
    std::set<Spot> gates;
    for (const Spot spot : plan.spotsOf(zone)) {
        shape.cells.push_back({mapped(spot).x, mapped(spot).y, terrain.isSnowy(spot),
                               plan.start().player == spot, plan.start().pileAt(spot)});
        for (const Direction direction : allDirections) {
            const Spot gate = terrain.next(spot, direction);
            if (plan.inRoom(gate) && gates.insert(gate).second) {
                shape.cells.push_back({mapped(gate).x, mapped(gate).y});
                shape.gates.emplace_back(terrain.cellOf(gate), mapped(gate));
            }
        }
    }
    const Cell corner{std::ranges::min(shape.cells, {}, &ZoneShape::Entry::x).x,
                      std::ranges::min(shape.cells, {}, &ZoneShape::Entry::y).y};
    for (ZoneShape::Entry& entry : shape.cells) {
        entry.x -= corner.x;
        entry.y -= corner.y;
    }
    for (auto& [inLevel, here] : shape.gates) {
        here = here - corner;
    }
    std::ranges::sort(shape.cells);
    return shape;
}

ZoneShape leastImageOf(const FloorPlan& plan, ZoneId zone) {
    constexpr int images = 8;
    ZoneShape least = imageOf(plan, zone, 0);
    for (int image = 1; image < images; ++image) {
        if (ZoneShape other = imageOf(plan, zone, image); other.cells < least.cells) {
            least = std::move(other);
        }
    }
    return least;
}

FloorPlan planOfShape(const ZoneShape& shape, const Physics& physics) {
    Board board(BoardKind::Grid);
    board.setExtent(
        {shape.cells.back().x + 1, std::ranges::max(shape.cells, {}, &ZoneShape::Entry::y).y + 1});
    setSizes(board, physics.sizes);
    board.setSetting(mixedSetting, physics.mixed ? std::optional(1) : std::nullopt);
    for (const ZoneShape::Entry& entry : shape.cells) {
        const Cell cell{entry.x, entry.y};
        board.setGround(cell, 1, entry.isSnowy ? snow : grass);
        board.setStack(ElementId::of(cell),
                       entry.hasPlayer ? Stack{{playerPiece}} : stackOf(entry.pile));
    }
    return FloorPlan(SnowmanRules(board));
}

/// The layouts that visits can leave, the start first.
std::vector<LayoutId> layoutsMet(const FloorPlan& plan, ZoneSummary& summary) {
    std::set<LayoutId> met = {LayoutId(0)};
    Flood<LayoutId> flood = {LayoutId(0)};
    for (const LayoutId layout : flood) {
        for (const ZoneSummary::Visit& visit : summary.visitsFrom(layout)) {
            if (visit.exit != ZoneSummary::nowhere(plan) && met.insert(visit.layout).second) {
                flood.add(visit.layout);
            }
        }
    }
    return flood.take();
}

/// The ports are the rooms of the shape's own plan. The last state is that of a finished zone with
/// the player shut in.
ZoneOutline outlineOfSummary(const FloorPlan& plan, ZoneSummary& summary,
                             const std::vector<LayoutId>& layouts) {
    const auto portOf = [&](RoomId room) {
        return room == ZoneSummary::origin(plan) ? ZoneOutline::beginning : PortId(room.value);
    };
    const auto stateOf = [&](LayoutId layout) {
        return LocalState(static_cast<int>(std::ranges::find(layouts, layout) - layouts.begin()));
    };
    const auto isFinished = [&](LayoutId layout) {
        return summary.table()[layout].pushesLeft == 0;
    };
    ZoneOutline outline;
    for (const LayoutId layout : layouts) {
        outline.isGoal.push_back(isFinished(layout));
        std::map<RoomId, LocalState> endings;
        for (const ZoneSummary::Visit& visit : summary.visitsFrom(layout)) {
            if (visit.exit == ZoneSummary::nowhere(plan)) {
                endings.try_emplace(visit.entry,
                                    isFinished(layout) ? stateOf(layout).value : countOf(layouts));
                continue;
            }
            if (visit.exit != ZoneSummary::origin(plan)) {
                outline.visits.push_back({stateOf(layout), portOf(visit.entry), portOf(visit.exit),
                                          stateOf(visit.layout)});
            }
            // Any goal state will do for the end of the play, and one more would only cost.
            if (isFinished(visit.layout) && !isFinished(layout)) {
                endings[visit.entry] = stateOf(visit.layout);
            }
        }
        for (const auto& [entry, state] : endings) {
            outline.visits.push_back({stateOf(layout), portOf(entry), ZoneOutline::end, state});
        }
    }
    outline.isGoal.push_back(true);
    return outline;
}

std::optional<ZoneOutline> outlineOfShape(const FloorPlan& plan, Budget& budget) {
    constexpr std::int64_t mostWork = 200'000;
    Budget slice = Budget::slice(budget, mostWork);
    const std::optional<ZoneTable> table = tabulate(plan, ZoneId(0), slice);
    spendOrRefuse(budget, 0);
    if (!table) {
        return std::nullopt;
    }
    if (table->layouts.empty()) {
        return ZoneOutline{{false}};
    }
    ZoneSummary exact(plan, *table, budget);
    ZoneSummary ways(plan, *table, budget, ZoneSummary::Demand::WaysOnly);
    spendOrRefuse(budget, 0);
    if (!exact.comparesLayouts()) {
        return std::nullopt;
    }
    const std::vector<LayoutId> layouts = layoutsMet(plan, exact);
    ZoneOutline outline = outlineOfSummary(plan, exact, layouts);

    // The neighbours are told only of the first layout that offers all the same ways, or more.
    const std::vector<LayoutId> best = layoutsMet(plan, ways);
    for (const LayoutId layout : layouts) {
        const auto server =
            std::ranges::find_if(best, [&](LayoutId some) { return ways.servesFor(some, layout); });
        outline.coarse.emplace_back(static_cast<int>(server - best.begin()));
    }
    outline.coarse.emplace_back(countOf(best));
    return outline;
}

}  // namespace

std::optional<ZoneProof> outlineZones(const FloorPlan& plan, Budget& budget) {
    ZoneProof proof;
    std::map<std::vector<ZoneShape::Entry>, int> numbers;
    for (ZoneId id; id.value < plan.zoneCount(); ++id.value) {
        spendOrRefuse(budget, 0);
        const ZoneShape shape = leastImageOf(plan, id);
        const FloorPlan own = planOfShape(shape, plan.physics());
        const auto [number, isNew] = numbers.try_emplace(shape.cells, countOf(numbers));
        if (isNew) {
            std::optional<ZoneOutline> outline = outlineOfShape(own, budget);
            if (!outline) {
                return std::nullopt;
            }
            proof.outlines.push_back(std::move(*outline));
        }
        ZoneProof::Zone zone{plan.terrain().cellOf(plan.spotsOf(id).front()), number->second};
        for (const auto& [inLevel, here] : shape.gates) {
            zone.gates.emplace_back(inLevel, PortId(own.roomOf(own.terrain().spotOf(here)).value));
        }
        if (const ZoneOutline& outline = proof.outlines[zone.outline]; outline.isGoal.size() == 1) {
            zone.outline = 0;
            return ZoneProof{{outline}, {zone}};
        }
        proof.zones.push_back(std::move(zone));
    }
    return proof;
}

}  // namespace gadgetry::snowman
