#pragma once

#include <vector>

#include "core/base/budget.hpp"
#include "core/board/element.hpp"

namespace gadgetry {

/// Boxes of cells, joined by level and upright lines between their centres.
struct BoxDrawing {
    struct Box {
        Cell centre;
        /// How far it reaches up and to the left, and down and to the right.
        Cell before = {};
        Cell after = {};
        /// Two such boxes that a line joins may touch.
        bool mayTouch = false;
    };

    /// From box to box. Compaction may add small boxes to it, at which it steps aside.
    struct Course {
        std::vector<int> boxes;
        /// How far it reaches to each side. One without width stays straight.
        int reach = 0;
        /// What a cell of its length costs.
        int weight = 1;
    };

    std::vector<Box> boxes;
    std::vector<Course> courses;
};

/// A rectangle of lines without width, which keeps what is inside it together. Frames
/// are added after all other courses.
void addFrame(BoxDrawing& drawing, Cell low, Cell high, int weight);

/// Moves the boxes together until the lines cost little, and keeps a free row or column between any
/// two things that had one. The first row and column that anything takes become 0. Returns the size
/// of it all, and refuses (see `guarded`) when the budget is spent.
Extent compactBoxes(BoxDrawing& drawing, Budget& budget);

}  // namespace gadgetry
