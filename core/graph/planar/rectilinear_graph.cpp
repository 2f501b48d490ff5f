#include "core/graph/planar/rectilinear_graph.hpp"

#include <algorithm>
#include <limits>

namespace gadgetry {

int RectilinearGraph::addPoint() {
    neighbours_.push_back(noNeighbours);
    return countOf(neighbours_) - 1;
}

void RectilinearGraph::connect(int from, Direction direction, int to) {
    neighbours_[from][indexOf(direction)] = to;
    neighbours_[to][indexOf(opposite(direction))] = from;
}

int RectilinearGraph::turnAt(int point, Direction arrival) const {
    int turn = 1;
    while (neighbour(point, turned(arrival, turn)) == none) {
        --turn;
    }
    return turn;
}

/// Ties a rectangle round the graph to one corner, so that the outer face is one like the others.
void RectilinearGraph::addFrame(int outer, Direction heading) {
    int corner = neighbour(outer, heading);
    for (int turn = turnAt(corner, heading); turn >= 0; turn = turnAt(corner, heading)) {
        heading = turned(heading, turn);
        corner = neighbour(corner, heading);
    }
    const int first = addPoint();
    connect(corner, heading, first);
    int last = first;
    for (int side = 1; side <= 4; ++side) {
        const int next = addPoint();
        connect(last, turned(heading, side), next);
        last = next;
    }
    connect(last, turned(heading, 1), first);
}

/// Draws on from a corner that juts into a face, to the first side that stands across the way.
void RectilinearGraph::extendCorner(int point, Direction heading) {
    int at = point;
    int turns = turnAt(point, heading);
    while (turns != 1) {
        const Direction along = turned(heading, turns);
        at = neighbour(at, along);
        turns += turnAt(at, along);
    }
    const Direction across = turned(heading, 1);
    const int beyond = neighbour(at, across);
    const int foot = addPoint();
    connect(at, across, foot);
    connect(foot, across, beyond);
    connect(point, heading, foot);
}

std::vector<int> RectilinearGraph::linesAlong(Direction direction) const {
    std::vector<int> lines(neighbours_.size());
    for (int first = 0; first < countOf(lines); ++first) {
        for (int point = neighbour(first, opposite(direction)) == none ? first : none;
             point != none; point = neighbour(point, direction)) {
            lines[point] = first;
        }
    }
    return lines;
}

/// Longest paths. They suffice once every face is a rectangle.
std::vector<int> RectilinearGraph::coordinatesAlong(Direction direction) const {
    const Direction across = turned(direction, 1);
    const std::vector<int> lines = linesAlong(across);
    std::vector<int> waiting(lines.size());
    for (int point = 0; point < countOf(lines); ++point) {
        waiting[lines[point]] += neighbour(point, opposite(direction)) != none ? 1 : 0;
    }
    std::vector<int> ready;
    for (int point = 0; point < countOf(lines); ++point) {
        if (lines[point] == point && waiting[point] == 0) {
            ready.push_back(point);
        }
    }
    std::vector<int> coordinates(lines.size());
    while (!ready.empty()) {
        const int line = ready.back();
        ready.pop_back();
        for (int point = line; point != none; point = neighbour(point, across)) {
            coordinates[point] = coordinates[line];
            const int next = neighbour(point, direction);
            if (next == none) {
                continue;
            }
            coordinates[lines[next]] = std::max(coordinates[lines[next]], coordinates[line] + 1);
            if (--waiting[lines[next]] == 0) {
                ready.push_back(lines[next]);
            }
        }
    }
    return coordinates;
}

/// Slides each line across `direction` back until it meets another.
void RectilinearGraph::squeeze(std::vector<Cell>& cells, Direction direction) const {
    const bool horizontal = direction == Direction::Right;
    const Direction across = horizontal ? Direction::Down : Direction::Right;
    int Cell::* moved = horizontal ? &Cell::x : &Cell::y;
    int Cell::* fixed = horizontal ? &Cell::y : &Cell::x;
    std::vector<int> firsts;
    for (int point = 0; point < countOf(cells); ++point) {
        if (neighbour(point, opposite(across)) == none) {
            firsts.push_back(point);
        }
    }
    std::ranges::stable_sort(firsts, {}, [&](int point) { return cells[point].*moved; });
    std::vector<int> free(std::ranges::max(cells, {}, fixed).*fixed + 1);
    for (const int first : firsts) {
        int last = first;
        while (neighbour(last, across) != none) {
            last = neighbour(last, across);
        }
        const std::ranges::subrange rows(free.begin() + cells[first].*fixed,
                                         free.begin() + cells[last].*fixed + 1);
        const int coordinate = std::ranges::max(rows);
        std::ranges::fill(rows, coordinate + 1);
        for (int point = first; point != none; point = neighbour(point, across)) {
            cells[point].*moved = coordinate;
        }
    }
}

std::vector<Cell> RectilinearGraph::place(int outer, Direction heading, Budget& budget) const {
    RectilinearGraph rectangles = *this;
    rectangles.addFrame(outer, heading);
    for (int point = 0; point < countOf(neighbours_); ++point) {
        spendOrRefuse(budget, 0);
        for (const Direction arrival : allDirections) {
            if (rectangles.neighbour(point, opposite(arrival)) != none &&
                rectangles.turnAt(point, arrival) < 0) {
                rectangles.extendCorner(point, arrival);
            }
        }
    }
    const std::vector<int> columns = rectangles.coordinatesAlong(Direction::Right);
    const std::vector<int> rows = rectangles.coordinatesAlong(Direction::Down);
    std::vector<Cell> cells(neighbours_.size());
    for (std::size_t point = 0; point < cells.size(); ++point) {
        cells[point] = {columns[point], rows[point]};
    }
    for (std::vector<Cell> before; before != cells;) {
        spendOrRefuse(budget, 0);
        before = cells;
        squeeze(cells, Direction::Right);
        squeeze(cells, Direction::Down);
    }
    return cells;
}

}  // namespace gadgetry
