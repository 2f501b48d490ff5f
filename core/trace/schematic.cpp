#include "core/trace/schematic.hpp"

#include <algorithm>
#include <cmath>

#include "core/trace/schematic_shapes.hpp"
#include "core/trace/schematic_wires.hpp"

namespace gadgetry {
namespace {

double medianPartSize(const std::vector<Schematic::Shape>& shapes) {
    std::vector<double> sizes;
    for (const Schematic::Shape& shape : shapes) {
        const Point size = shape.bounds.high - shape.bounds.low;
        if (shape.role == SchematicRole::Part) {
            sizes.push_back(std::sqrt(size.x * size.y));
        }
    }
    std::ranges::sort(sizes);
    return sizes.empty() ? 0 : sizes[sizes.size() / 2];
}

}  // namespace

const Schematic::Shape* Schematic::partAt(Point point) const {
    const auto found = std::ranges::find_if(shapes, [point](const Shape& shape) {
        return shape.role == SchematicRole::Part && shape.bounds.contains(point) &&
               encloses(shape.outline.front(), point);
    });
    return found == shapes.end() ? nullptr : &*found;
}

std::shared_ptr<const Schematic> schematicOfLastLink(const Chain& chain) {
    const Stage& stage = chain.links.back().stage;
    if (stage.board.kind() == BoardKind::Formula) {
        return nullptr;
    }
    auto schematic = std::make_shared<Schematic>();
    addShapes(chain, *schematic);
    addWires(chain, *schematic);
    schematic->subject = stage.subject;
    schematic->partSize = medianPartSize(schematic->shapes);
    return schematic;
}

}  // namespace gadgetry
