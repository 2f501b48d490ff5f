#pragma once

#include <functional>
#include <vector>

#include "core/base/interruption.hpp"
#include "core/board/cell_flood.hpp"
#include "core/board/element.hpp"

namespace gadgetry::tiles {

/// The cell's number, counted row by row.
inline std::size_t indexIn(Extent extent, Cell cell) {
    return static_cast<std::size_t>(cell.y) * extent.width + cell.x;
}

/// A value for each cell of a grid.
template <class T>
class CellMap {
public:
    CellMap(Extent extent, T blank)
        : extent_(extent), blank_(blank), values_(interruptibleVector(extent.cells(), blank)) {}

    /// Outside the grid it is the blank value.
    T operator[](Cell cell) const {
        return extent_.contains(cell) ? values_[indexIn(extent_, cell)] : blank_;
    }

    void set(Cell cell, T value) { values_[indexIn(extent_, cell)] = value; }

private:
    Extent extent_;
    T blank_;
    std::vector<T> values_;
};

/// Cells side by side, both ends included. Empty if the open cells do not join them. Only finitely
/// many cells may be open.
std::vector<Cell> shortestCourse(Cell from, Cell to, const std::function<bool(Cell)>& isOpen);

/// For each cell of the extent, row by row, the fewest steps over open cells to the goal. Where
/// there is no way, it is the number of cells.
std::vector<int> stepsTo(Cell goal, Extent extent, const std::function<bool(Cell)>& isOpen);

}  // namespace gadgetry::tiles
