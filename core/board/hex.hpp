#pragma once

#include <algorithm>
#include <array>

#include "core/board/element.hpp"

namespace gadgetry {

/// Axial steps, clockwise from east: E, SE, SW, W, NW, NE.
inline constexpr std::array<Cell, 6> hexSteps = {
    {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};

/// About (0, 0), by 60 degrees clockwise for each turn.
constexpr Cell turnedHex(Cell cell, int turns = 1) {
    for (int turn = (turns % 6 + 6) % 6; turn > 0; --turn) {
        cell = {-cell.y, cell.x + cell.y};
    }
    return cell;
}

/// Top for bottom, about row 0.
constexpr Cell mirroredHex(Cell cell) {
    return {cell.x + cell.y, -cell.y};
}

inline int hexDistance(Cell one, Cell other) {
    const Cell offset = other - one;
    return std::max({std::abs(offset.x), std::abs(offset.y), std::abs(offset.x + offset.y)});
}

/// The box around the hexagon about (0, 0) that has `side` cells along each edge.
constexpr Extent hexagonExtent(int side) {
    return {2 * side - 1, 2 * side - 1};
}

constexpr int hexagonSide(Extent extent) {
    return (extent.width + 1) / 2;
}

constexpr std::int64_t hexagonCells(int side) {
    return 3 * std::int64_t{side} * (side - 1) + 1;
}

/// That hexagon's cells in row `y`, which runs from 1 - side to side - 1.
inline Run hexagonRow(int side, int y) {
    return {ElementId::of({1 - side - std::min(y, 0), y}), 2 * side - 1 - std::abs(y)};
}

/// Where a cell's centre lies if neighbours are 1 apart, with y downwards.
inline Point hexCentre(Cell cell) {
    constexpr double rowHeight = 0.8660254037844386;
    return {cell.x + cell.y / 2.0, cell.y * rowHeight};
}

/// The cell that holds a point of that plane.
inline Cell hexAt(Point point) {
    const double row = point.y / hexCentre({0, 1}).y;
    const Cell corner{static_cast<int>(std::floor(point.x - row / 2)),
                      static_cast<int>(std::floor(row))};
    return std::ranges::min({corner, corner + Cell{1, 0}, corner + Cell{0, 1}, corner + Cell{1, 1}},
                            {}, [&](Cell cell) { return distance(hexCentre(cell), point); });
}

}  // namespace gadgetry
