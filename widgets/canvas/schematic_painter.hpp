#pragma once

#include <optional>

#include "widgets/canvas/label_placer.hpp"
#include "widgets/canvas/paint_context.hpp"

namespace gadgetry {

/// What the schematic must know of the kind of board under it.
struct BoardScales {
    /// Scene units for one of the board's own.
    double unit = 1;
    /// From this scale on, pieces can be told apart.
    double pieces = 1;
};

/// The scales between which the parts of a schematic open. Both are 0 if it has none.
struct OpeningScales {
    double closed = 0;
    double open = 0;
};

OpeningScales openingScalesOf(const Schematic* schematic, BoardScales scales, double fittedScale);

/// Paints a board's schematic over it, for one frame. From afar that is parts and wires on a veil.
/// As the board comes nearer they fade into its gadgets, and those into outlines round the pieces.
class SchematicPainter {
public:
    SchematicPainter(QPainter& painter, const PaintContext& context, BoardScales scales,
                     LabelPlacer& labels);

    bool hidesPieces() const { return closedness_ >= 0.5; }

    /// Nothing of the board shows through, so it need not be painted.
    bool hidesBoard() const;

    void paintVeil();
    void paint(std::optional<QPointF> token);

private:
    using Shape = Schematic::Shape;

    QPointF inScene(Point point) const { return QPointF(point.x, point.y) * scales_.unit; }

    QRectF inScene(const Area& area) const { return {inScene(area.low), inScene(area.high)}; }

    QPolygonF inScene(const std::vector<Point>& points) const;

    bool isBuilt(StepId step) const { return step < context_.overlay.schematic.firstUnbuilt; }

    /// A thumbnail has room for no more than the parts and their names.
    bool isCramped() const { return context_.visible.width() * context_.scale < 240; }

    /// So many parts are in view that they are painted plainly.
    bool isCrowded() const;
    double boardsClearness() const;
    bool isInView(const Area& area) const;
    std::vector<const Shape*> inView(const std::vector<Shape>& shapes) const;
    void drawOutline(const Shape& shape, bool isSmooth);

    void paintRegions(const std::vector<const Shape*>& shapes);
    void paintWires();
    void paintWire(const Schematic::Wire& wire, bool isSmooth);
    void paintClosedPart(const Shape& part, bool isVisited, bool isSmooth);
    void paintClosedShapes(const std::vector<const Shape*>& shapes, const Shape* visited);
    void paintToken(QPointF token);
    void paintOpenShapes(const std::vector<const Shape*>& shapes);
    bool isLit(const Shape& shape) const;

    void labelClosedPart(const Shape& part, bool withDetail);
    void labelOpenShape(const Shape& shape, Label::Rank rank);

    QPainter& painter_;
    const PaintContext& context_;
    BoardScales scales_;
    LabelPlacer& labels_;
    /// Null if there is none.
    const Schematic* schematic_;
    /// Those in view.
    std::vector<const Shape*> shapes_;
    /// From 1 for parts that are closed to 0 for open ones, and the same for the gadgets in them.
    double closedness_ = 0;
    double gadgetsClosedness_ = 0;
};

}  // namespace gadgetry
