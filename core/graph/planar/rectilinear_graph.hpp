#pragma once

#include <vector>

#include "core/base/budget.hpp"
#include "core/base/id.hpp"
#include "core/board/direction.hpp"

namespace gadgetry {

/// Points joined by horizontal and vertical lines whose lengths are still open.
class RectilinearGraph {
public:
    explicit RectilinearGraph(int points) : neighbours_(points, noNeighbours) {}

    int addPoint();
    void connect(int from, Direction direction, int to);

    /// Small whole coordinates at which no lines cross. The graph must be connected, its directions
    /// those of some plane drawing, and the outer face on the right of the line that leaves `outer`
    /// by `heading`.
    std::vector<Cell> place(int outer, Direction heading, Budget& budget) const;

private:
    static constexpr int none = -1;
    static constexpr std::array<int, 4> noNeighbours = {none, none, none, none};

    int neighbour(int point, Direction direction) const {
        return neighbours_[point][indexOf(direction)];
    }

    /// The quarter turns to the right by which the face on the right goes on, after arriving like
    /// this.
    int turnAt(int point, Direction arrival) const;
    void addFrame(int outer, Direction heading);
    void extendCorner(int point, Direction heading);
    /// For each point, the number of the straight line through it in this direction.
    std::vector<int> linesAlong(Direction direction) const;
    std::vector<int> coordinatesAlong(Direction direction) const;
    void squeeze(std::vector<Cell>& cells, Direction direction) const;

    std::vector<std::array<int, 4>> neighbours_;
};

}  // namespace gadgetry
