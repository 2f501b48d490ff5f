#pragma once

#include <set>
#include <span>

#include "core/base/flood.hpp"
#include "core/board/direction.hpp"

namespace gadgetry {

/// In the order of the directions.
inline constexpr std::array<Cell, 4> gridSteps = {stepOf(Direction::Left), stepOf(Direction::Up),
                                                  stepOf(Direction::Right),
                                                  stepOf(Direction::Down)};

/// The starts and the cells that the steps lead to from there, nearest first. `claim` is asked
/// about a cell and the neighbour from which it is reached. It must accept each cell at most once,
/// and a start never.
template <class Claim>
std::vector<Cell> floodCells(std::vector<Cell> starts, std::span<const Cell> steps, Claim claim) {
    Flood<Cell> flood(std::move(starts));
    for (const Cell from : flood) {
        for (const Cell step : steps) {
            if (claim(from + step, from)) {
                flood.add(from + step);
            }
        }
    }
    return flood.take();
}

/// `first`, and the cells that are joined to it by cells for which `isInside` holds.
template <class Test>
std::set<ElementId> connectedCells(Cell first, std::span<const Cell> steps, Test isInside) {
    std::set<ElementId> cells = {ElementId::of(first)};
    floodCells({first}, steps, [&](Cell cell, Cell /*from*/) {
        return isInside(cell) && cells.insert(ElementId::of(cell)).second;
    });
    return cells;
}

}  // namespace gadgetry
