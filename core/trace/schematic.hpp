#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/board/outlines.hpp"
#include "core/trace/lineage.hpp"

namespace gadgetry {

/// A reduced board as a diagram, in the board's own coordinates. From afar it is parts and the
/// wires between them. A part opens into gadgets, and those into pieces.
struct Schematic {
    struct Shape {
        SchematicRole role = SchematicRole::Part;
        PartName name;
        Tint tint = {};
        /// One convex polygon, or all the borders of a region.
        std::vector<Polygon> outline = {};
        Area bounds = {};
        /// Where its label goes.
        Point centre = {};
        /// The first that builds some of it.
        StepId step = {};
        /// One of its elements, which is taken to be pointed at when the shape is.
        std::optional<ElementId> sample = {};
    };

    struct Wire {
        Connection connection;
        Area bounds;
        StepId step;
        /// It stops at the outline of a part.
        bool entersPart = false;
    };

    /// What is seen from afar, in the order of building: parts, junctions, wiring and regions.
    std::vector<Shape> shapes;
    /// The board's own gadgets, but for those that are a shape all by themselves.
    std::vector<Shape> gadgets;
    std::vector<Wire> wires;
    /// As in Stage.
    std::optional<Area> subject = {};
    /// The side of a square as large as the median part. 0 if there are no parts.
    double partSize = 0;

    /// Null if the point is in none.
    const Shape* partAt(Point point) const;
};

/// From the traces alone. The earlier links must have their schematics. Null for a formula.
std::shared_ptr<const Schematic> schematicOfLastLink(const Chain& chain);

}  // namespace gadgetry
