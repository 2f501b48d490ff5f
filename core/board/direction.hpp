#pragma once

#include <array>
#include <optional>

#include "core/board/element.hpp"

namespace gadgetry {

/// On a square grid, clockwise.
enum class Direction : std::uint8_t { Left, Up, Right, Down };

inline constexpr std::array<Direction, 4> allDirections = {Direction::Left, Direction::Up,
                                                           Direction::Right, Direction::Down};

constexpr std::size_t indexOf(Direction direction) {
    return static_cast<std::size_t>(direction);
}

/// Clockwise for a positive count.
constexpr Direction turned(Direction direction, int quarterTurns) {
    return static_cast<Direction>((static_cast<int>(direction) + quarterTurns) & 3);
}

constexpr Direction opposite(Direction direction) {
    return turned(direction, 2);
}

constexpr Cell stepOf(Direction direction, int length = 1) {
    const std::array<Cell, 4> steps = {{{-length, 0}, {0, -length}, {length, 0}, {0, length}}};
    return steps[indexOf(direction)];
}

/// For two different cells of one row or one column.
constexpr Direction directionFrom(Cell from, Cell to) {
    if (from.y == to.y) {
        return to.x < from.x ? Direction::Left : Direction::Right;
    }
    return to.y < from.y ? Direction::Up : Direction::Down;
}

/// The way off the board from a cell on its border.
inline std::optional<Direction> outwardFrom(Cell cell, Extent extent) {
    for (const Direction direction :
         {Direction::Left, Direction::Right, Direction::Up, Direction::Down}) {
        if (extent.contains(cell) && !extent.contains(cell + stepOf(direction))) {
            return direction;
        }
    }
    return std::nullopt;
}

}  // namespace gadgetry
