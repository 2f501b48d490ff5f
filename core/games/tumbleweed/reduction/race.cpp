#include "core/games/tumbleweed/reduction/race.hpp"

#include <algorithm>
#include <ranges>

#include "core/games/tumbleweed/rules/field.hpp"

namespace gadgetry::tumbleweed {

bool Race::shows(Cell cell, Colour colour) const {
    return stoneAt(board_, cell).colour() == colour;
}

bool Race::canGain(Cell cell, Colour colour) const {
    return !shows(cell, colour) && mayPlace(board_, cell, colour);
}

bool Race::isFree(const Column& column) const {
    return shows(column.flank(), Colour::None) && !shows(column.foot, Colour::Red);
}

std::vector<const Column*> Race::freeColumns() const {
    std::vector<const Column*> free;
    for (const Column& column : grid_.columns) {
        if (isFree(column)) {
            free.push_back(&column);
        }
    }
    return free;
}

bool Race::redHasBeta() const {
    return std::ranges::any_of(grid_.betaDoors(),
                               [this](Cell door) { return shows(door, Colour::Red); });
}

std::vector<Cell> Race::blocksFrom(Cell from, Cell step) const {
    std::vector<Cell> blocks;
    for (Cell cell = from + step; shows(cell, Colour::None); cell = cell + step) {
        if (mayPlace(board_, cell, Colour::White)) {
            blocks.push_back(cell);
        }
    }
    return blocks;
}

std::optional<Threat> Race::threat() const {
    if (redHasBeta()) {
        return std::nullopt;
    }
    for (const Row& row : grid_.rows) {
        if (canGain(row.door(), Colour::Red)) {
            return Threat{row.door(), blocksFrom(row.door(), {-1, 0})};
        }
    }
    for (const Spine& spine : grid_.spines) {
        if (canGain(spine.betaDoor(), Colour::Red)) {
            return Threat{spine.betaDoor()};
        }
        if (canGain(spine.guard(), Colour::Red)) {
            return Threat{spine.guard(), blocksFrom(spine.guard(), {0, 1})};
        }
    }
    return std::nullopt;
}

bool Race::isEntered(SpineId spine) const {
    return std::ranges::any_of(grid_.rows, [&](const Row& row) {
        return row.spine == spine && shows(row.entrance, Colour::Red);
    });
}

bool Race::allEntered() const {
    return std::ranges::all_of(std::views::iota(0, countOf(grid_.spines)),
                               [this](int spine) { return isEntered(SpineId(spine)); });
}

bool Race::isPhaseTwoCell(Cell cell) const {
    return std::ranges::any_of(grid_.rows, [&](const Row& row) {
        return (cell == row.incident && shows(cell, Colour::Grey)) ||
               (cell == row.entrance && !isEntered(row.spine));
    });
}

std::optional<Cell> Race::nextAdvance() const {
    for (const Row& row : std::views::reverse(grid_.rows)) {
        const Column& column = grid_[row.column];
        if (!shows(column.foot, Colour::Red) || isEntered(row.spine)) {
            continue;
        }
        Cell next = row.entrance;
        for (const Row& other : grid_.rows) {
            if (other.column == row.column && other.incident.y >= row.incident.y &&
                !shows(other.incident, Colour::Red)) {
                next = other.incident;
            }
        }
        if (canGain(next, Colour::Red)) {
            return next;
        }
    }
    return std::nullopt;
}

bool Race::isGammaAtRisk(const Spine& spine) const {
    const Cell nearest = seenFrom(board_, spine.gammaDoor, {0, -1});
    return std::ranges::any_of(cellsBetween(spine.gammaDoor, nearest),
                               [this](Cell cell) { return canGain(cell, Colour::White); });
}

}  // namespace gadgetry::tumbleweed
