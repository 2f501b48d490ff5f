#include "core/games/tumbleweed/reduction/grid.hpp"

#include <algorithm>

#include "core/gadget/stand_in.hpp"
#include "core/games/schaefer/rules/rules.hpp"
#include "core/games/tumbleweed/rules/field.hpp"

namespace gadgetry::tumbleweed {
namespace {

/// The first place of each of its variables.
std::map<Variable, int> placesIn(const Clause& clause) {
    std::map<Variable, int> places;
    for (int place = 0; place < countOf(clause); ++place) {
        places.try_emplace(clause[place].variable(), place);
    }
    return places;
}

}  // namespace

Kit withMarkedParts(Kit kit) {
    for (KitRole& role : kit.roles) {
        role.gadget = std::make_shared<const Gadget>(
            inBuiltInFrame(role, {"variable", "incident", "alarm", "head"}));
    }
    return kit;
}

Placement Grid::placementOf(const GadgetPart& part) const {
    const KitRole& role = kit[part.role];
    const std::vector<ElementId>& marked = role.gadget->design.mark(part.mark);
    Placement placement{role.id(), role.gadget};
    for (const ElementId element : marked) {
        placement.copies.emplace_back(
            element, ElementId::of(part.origin + element.cell() - marked.front().cell()));
    }
    return placement;
}

Stamp Grid::stampOf(const GadgetPart& part) const {
    const Placement placement = placementOf(part);
    Stamp stamp;
    for (const auto& [source, copy] : placement.copies) {
        stamp.emplace_back(copy.cell(), stoneAt(placement.gadget->board, source.cell()));
    }
    return stamp;
}

Grid::Grid(const Formula& formula, Kit gadgets, Cell origin) : kit(std::move(gadgets)) {
    constexpr int gapBetweenClauses = 7;
    constexpr int gapToVariables = 3;
    const std::vector<Variable> variables = schaefer::variablesOf(formula);
    const auto xOf = [&](ColumnId column) { return origin.x + lineSpacing * column.value + 2; };
    const int alarmX = origin.x + lineSpacing * countOf(variables);
    int lastRow = origin.y - gapBetweenClauses;
    for (const Clause& clause : *formula.cnf()) {
        const Cell top{origin.x, lastRow + gapBetweenClauses};
        int y = lastRow = top.y;
        for (const auto& [variable, place] : placesIn(clause)) {
            const ColumnId column(static_cast<int>(std::ranges::lower_bound(variables, variable) -
                                                   variables.begin()));
            rows.push_back({SpineId(countOf(spines)),
                            place,
                            column,
                            {origin.x, y},
                            {xOf(column), y},
                            {alarmX, y}});
            lastRow = std::exchange(y, y + lineSpacing);
        }
        spines.push_back({top, {origin.x, lastRow + 2}});
    }
    for (ColumnId column; column.value < countOf(variables); ++column.value) {
        const Cell foot{xOf(column), lastRow + gapToVariables};
        const auto topmost = std::ranges::find(rows, column, &Row::column);
        columns.push_back(
            {variables[column.value], foot, topmost == rows.end() ? foot : topmost->incident});
    }
}

std::vector<Cell> Grid::betaDoors() const {
    std::vector<Cell> doors;
    auto row = rows.begin();
    for (SpineId spine; spine.value < countOf(spines); ++spine.value) {
        doors.push_back(spines[spine.value].betaDoor());
        for (; row != rows.end() && row->spine == spine; ++row) {
            doors.push_back(row->door());
        }
    }
    return doors;
}

std::map<ElementId, Stone> Grid::stones() const {
    std::map<ElementId, Stone> all;
    const auto dig = [&](Cell first, Cell last) {
        for (const Cell cell : cellsBetween(first, last)) {
            all.try_emplace(ElementId::of(cell));
        }
    };
    const auto put = [&](const GadgetPart& part) {
        for (const auto& [cell, stone] : stampOf(part)) {
            all[ElementId::of(cell)] = stone;
        }
    };
    for (const Column& column : columns) {
        dig(column.top, column.foot);
        put(column.part());
    }
    for (const Row& row : rows) {
        dig(row.entrance, row.alarm);
        put(row.incidentPart());
        put(row.alarmPart());
    }
    for (const Spine& spine : spines) {
        dig(spine.top, spine.gammaDoor);
        put(spine.part());
    }
    return all;
}

std::vector<Cell> cellsBetween(Cell first, Cell last) {
    const Cell step{std::clamp(last.x - first.x, -1, 1), std::clamp(last.y - first.y, -1, 1)};
    std::vector<Cell> cells = {first};
    while (cells.back() != last) {
        cells.push_back(cells.back() + step);
    }
    return cells;
}

}  // namespace gadgetry::tumbleweed
