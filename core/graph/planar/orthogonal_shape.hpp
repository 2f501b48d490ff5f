#pragma once

#include "core/board/direction.hpp"
#include "core/graph/planar/orthogonal_layout.hpp"

namespace gadgetry {

/// The directions of an orthogonal drawing, without its lengths.
struct OrthogonalShape {
    struct Course {
        /// In which the edge leaves its first end.
        Direction heading = Direction::Right;
        /// Quarter turns to the right on the way, or to the left if negative.
        int bends = 0;
    };

    std::vector<Course> edges;
    /// An edge that has the outer face on its right, or on its left if `outerOnLeft`.
    int outerEdge = 0;
    bool outerOnLeft = false;
};

/// Shapes with the fewest bends for a connected graph, by Tamassia's flow ("On embedding a graph in
/// the grid with the minimum number of bends"): one for each of the largest faces as the outer one.
std::vector<OrthogonalShape> orthogonalShapes(const OrthogonalRequest& graph, int mostShapes,
                                              Budget& budget);

/// Gives the shape its lengths, with so many slots on each edge.
OrthogonalLayout drawShape(const OrthogonalRequest& graph, const OrthogonalShape& shape,
                           const std::vector<int>& slots, Budget& budget);

}  // namespace gadgetry
