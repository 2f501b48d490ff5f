#pragma once

#include <cmath>
#include <compare>
#include <cstdint>

namespace gadgetry {

/// (x, y) on a square grid, axial (q, r) on a hex board.
struct Cell {
    int x = 0;
    int y = 0;

    bool operator==(const Cell&) const = default;

    Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }

    Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
};

struct Extent {
    int width = 0;
    int height = 0;

    bool operator==(const Extent&) const = default;

    std::int64_t cells() const { return std::int64_t{width} * height; }

    bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
    }
};

struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }

    Point operator-(Point other) const { return {x - other.x, y - other.y}; }

    Point operator*(double factor) const { return {x * factor, y * factor}; }
};

inline double distance(Point one, Point other) {
    return std::hypot(one.x - other.x, one.y - other.y);
}

enum class ElementKind : std::uint8_t { Cell, Node, Edge, Variable, Clause, Literal, Hand };

/// Names one part of any board or formula. Reductions use it on both sides, which is what lets
/// the provenance of a chain compose. Cells sort row by row.
struct ElementId {
    ElementKind kind = ElementKind::Cell;
    int index = 0;
    int part = 0;

    static ElementId of(Cell cell) { return {ElementKind::Cell, cell.y, cell.x}; }

    static ElementId node(int serial) { return {ElementKind::Node, serial}; }

    static ElementId edge(int serial) { return {ElementKind::Edge, serial}; }

    static ElementId variable(int number) { return {ElementKind::Variable, number}; }

    static ElementId clause(int index) { return {ElementKind::Clause, index}; }

    static ElementId literal(int clause, int place) {
        return {ElementKind::Literal, clause, place};
    }

    /// Where the pieces of one kind and variant wait to be placed.
    static ElementId hand(int kind, int variant) { return {ElementKind::Hand, kind, variant}; }

    Cell cell() const { return {part, index}; }

    /// A long edge is a row of stretches with inner nodes between them. Both count from 1.
    ElementId stretch(int number) const { return {kind, index, 2 * number - 1}; }

    ElementId innerNode(int number) const { return {kind, index, 2 * number}; }

    bool isAlongEdge() const { return kind == ElementKind::Edge && part > 0; }

    bool isInnerNode() const { return isAlongEdge() && part % 2 == 0; }

    int step() const { return (part + 1) / 2; }

    /// The edge that this is along, or else itself.
    ElementId whole() const { return kind == ElementKind::Edge ? edge(index) : *this; }

    auto operator<=>(const ElementId&) const = default;
};

/// `count` elements that differ only in `part`: cells side by side, or literals of one clause.
struct Run {
    ElementId first;
    int count = 1;

    bool contains(ElementId element) const {
        return element.kind == first.kind && element.index == first.index &&
               element.part >= first.part && element.part < first.part + count;
    }
};

}  // namespace gadgetry
