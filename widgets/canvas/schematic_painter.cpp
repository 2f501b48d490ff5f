#include "widgets/canvas/schematic_painter.hpp"

#include <algorithm>
#include <cmath>

#include <QPainterPath>

#include "widgets/common/art.hpp"

namespace gadgetry {
namespace {

/// More antialiased shapes than this would not fit in a frame.
constexpr std::size_t mostSmoothOutlines = 150;
constexpr std::size_t mostSmoothWires = 400;
/// Each level fades into the next over this share of its scale.
constexpr double fadeShare = 0.82;

/// 1 up to `from`, and 0 from `to` on.
double fadingBetween(double from, double to, double scale) {
    return to <= from ? 0 : std::clamp((to - scale) / (to - from), 0.0, 1.0);
}

void drawArrowHead(QPainter& painter, const QLineF& line, double share, double length) {
    const QPointF along = (line.p2() - line.p1()) * (length / line.length());
    const QPointF across = QPointF(-along.y(), along.x()) * 0.5;
    const QPointF tip = line.pointAt(share);
    painter.drawConvexPolygon(QPolygonF({tip, tip - along + across, tip - along - across}));
}

/// The longest first.
QList<QLineF> legsOf(const QPolygonF& course) {
    QList<QLineF> legs;
    for (qsizetype next = 1; next < course.size(); ++next) {
        legs << QLineF(course[next - 1], course[next]);
    }
    std::ranges::stable_sort(legs, std::greater(), &QLineF::length);
    return legs;
}

}  // namespace

OpeningScales openingScalesOf(const Schematic* schematic, BoardScales scales, double fittedScale) {
    // A part opens once it is so large, but not before the user has come nearer.
    constexpr double openPartPixels = 150;
    constexpr double leastZoom = 1.8;
    if (schematic == nullptr || schematic->partSize <= 0) {
        return {};
    }
    const double own =
        std::max(openPartPixels / (schematic->partSize * scales.unit), leastZoom * fittedScale);
    const double open = schematic->gadgets.empty() ? scales.pieces : std::min(own, scales.pieces);
    return {fadeShare * open, open};
}

SchematicPainter::SchematicPainter(QPainter& painter, const PaintContext& context,
                                   BoardScales scales, LabelPlacer& labels)
    : painter_(painter),
      context_(context),
      scales_(scales),
      labels_(labels),
      schematic_(context.overlay.schematic.schematic.get()) {
    const SchematicView::Depth depth = context.overlay.schematic.depth;
    if (depth == SchematicView::Depth::Parts) {
        closedness_ = 1;
    } else if (depth == SchematicView::Depth::ByZoom) {
        const OpeningScales opening = openingScalesOf(schematic_, scales, context.fittedScale);
        closedness_ = fadingBetween(opening.closed, opening.open, context.scale);
        gadgetsClosedness_ = fadingBetween(0.6 * scales.pieces, scales.pieces, context.scale);
    }
    if (schematic_ != nullptr) {
        shapes_ = inView(schematic_->shapes);
    }
    // A fade paints both levels, for which a crowded view has no time.
    if (isCrowded()) {
        closedness_ = std::round(closedness_);
    }
}

bool SchematicPainter::isCrowded() const {
    return static_cast<std::size_t>(
               std::ranges::count(shapes_, SchematicRole::Part, &Shape::role)) > mostSmoothOutlines;
}

/// The other painters work out, as they paint, what highlights and the pointer need.
bool SchematicPainter::hidesBoard() const {
    return context_.board.kind() == BoardKind::Grid && closedness_ == 1 && schematic_ != nullptr &&
           !schematic_->wires.empty() && (boardsClearness() == 0 || isCrowded());
}

QPolygonF SchematicPainter::inScene(const std::vector<Point>& points) const {
    QPolygonF polygon;
    for (const Point point : points) {
        polygon << inScene(point);
    }
    return polygon;
}

bool SchematicPainter::isInView(const Area& area) const {
    return (inScene(area) + QMarginsF(1, 1, 1, 1)).intersects(context_.visible);
}

std::vector<const Schematic::Shape*> SchematicPainter::inView(
    const std::vector<Shape>& shapes) const {
    std::vector<const Shape*> shown;
    for (const Shape& shape : shapes) {
        if (isInView(shape.bounds)) {
            shown.push_back(&shape);
        }
    }
    return shown;
}

/// With the painter's pen and brush.
void SchematicPainter::drawOutline(const Shape& shape, bool isSmooth) {
    if (context_.omitted.outlines && !hidesPieces()) {
        return;
    }
    const Polygon& outline = shape.outline.front();
    const QRectF box = inScene(shape.bounds);
    painter_.setRenderHint(QPainter::Antialiasing, isSmooth);
    if (outline.front().x != outline.back().x) {
        painter_.drawConvexPolygon(inScene(outline));
    } else if (isSmooth) {
        const double rounding = std::min({7 / context_.scale, box.width() / 4, box.height() / 4});
        painter_.drawRoundedRect(box, rounding, rounding);
    } else {
        painter_.drawRect(box);
    }
}

/// From 0 to 1: how much a level of cells still looks like its game, which is then left in sight.
double SchematicPainter::boardsClearness() const {
    return context_.board.kind() == BoardKind::Grid
               ? 1 - fadingBetween(0.1 * scales_.pieces, 0.25 * scales_.pieces, context_.scale)
               : 0;
}

/// Where the schematic has no wires of its own, the board's must show through.
void SchematicPainter::paintVeil() {
    if (schematic_ == nullptr || closedness_ == 0 || hidesBoard()) {
        return;
    }
    const double opacity = schematic_->wires.empty() ? 0.4 : 1 - 0.23 * boardsClearness();
    painter_.setRenderHint(QPainter::Antialiasing, false);
    painter_.fillRect(context_.visible, faded(context_.theme.canvas, opacity * closedness_));
    painter_.setRenderHint(QPainter::Antialiasing);
}

void SchematicPainter::paint(std::optional<QPointF> token) {
    if (schematic_ == nullptr) {
        return;
    }
    painter_.save();
    paintRegions(shapes_);
    if (closedness_ < 1) {
        painter_.setOpacity(1 - closedness_);
        paintOpenShapes(shapes_);
    }
    if (closedness_ > 0) {
        painter_.setOpacity(closedness_);
        paintWires();
        paintClosedShapes(
            shapes_, token ? schematic_->partAt(Point{token->x(), token->y()} * (1 / scales_.unit))
                           : nullptr);
        if (token) {
            paintToken(*token);
        }
    }
    painter_.restore();
}

void SchematicPainter::paintRegions(const std::vector<const Shape*>& shapes) {
    // From nearby the cells show the border, and stroking all of it would be slow.
    if (closedness_ == 0 && context_.overlay.schematic.depth != SchematicView::Depth::Pieces &&
        context_.scale > 2 * context_.fittedScale) {
        return;
    }
    for (const Shape* region : shapes) {
        if (region->role != SchematicRole::Region || !isBuilt(region->step)) {
            continue;
        }
        QPainterPath path;
        for (const Polygon& border : region->outline) {
            path.addPolygon(inScene(border));
            path.closeSubpath();
        }
        const QColor colour = context_.theme.tint(region->tint);
        painter_.setPen(QPen(faded(colour, isLit(*region) ? 1 : 0.6), 0));
        painter_.setBrush(faded(isLit(*region) ? context_.theme.glow : colour, 0.14));
        if (!context_.omitted.outlines || hidesPieces()) {
            painter_.drawPath(path);
        }
        Label label{QString::fromStdString(region->name.label),
                    Label::Rank::Name,
                    Label::Style::Plain,
                    colour,
                    18,
                    {QRectF(inScene(region->centre), QSizeF(0, 0))}};
        // Its middle may be out of view.
        const QRectF shown = inScene(region->bounds) & context_.visible;
        const QSizeF room = labels_.sizeOf(label) / context_.scale;
        for (const double down : {0.5, 0.3, 0.7, 0.12, 0.88}) {
            for (const double across : {0.5, 0.3, 0.7, 0.12, 0.88}) {
                const QPointF at =
                    shown.topLeft() + QPointF(across * shown.width(), down * shown.height());
                if (label.anchors.size() < 3 && path.contains(at - QPointF(0, room.height() / 3)) &&
                    path.contains(at + QPointF(0, room.height() / 3))) {
                    label.anchors << QRectF(at, QSizeF(0, 0));
                }
            }
        }
        labels_.add(std::move(label));
    }
}

void SchematicPainter::paintWires() {
    std::vector<const Schematic::Wire*> shown;
    for (const Schematic::Wire& wire : schematic_->wires) {
        if (isBuilt(wire.step) && isInView(wire.bounds)) {
            shown.push_back(&wire);
        }
    }
    const bool isSmooth = shown.size() <= mostSmoothWires;
    painter_.setRenderHint(QPainter::Antialiasing, isSmooth);
    for (const Schematic::Wire* wire : shown) {
        paintWire(*wire, isSmooth);
    }
}

void SchematicPainter::paintWire(const Schematic::Wire& wire, bool isSmooth) {
    const Connection& connection = wire.connection;
    const QColor colour = context_.theme.tint(connection.tint);
    const QPolygonF course = inScene(connection.course);
    if (!isSmooth) {
        painter_.setPen(QPen(colour, 0));
        painter_.drawPolyline(course);
        return;
    }
    QPen pen = screenPen(colour, isCramped() ? 1 : 2.2, context_);
    if (connection.isNegated) {
        pen.setCapStyle(Qt::FlatCap);
        pen.setDashPattern({3, 1.6});
    }
    painter_.setPen(pen);
    painter_.drawPolyline(course);
    if (isCramped()) {
        return;
    }

    constexpr double headPixels = 9;
    const double head = headPixels / context_.scale;
    const QList<QLineF> legs = legsOf(course);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colour);
    const QLineF last(course[course.size() - 2], course.back());
    const bool hasHead = connection.isDirected && wire.entersPart && last.length() > 0 &&
                         legs.front().length() > 0.7 * head;
    if (hasHead) {
        drawArrowHead(painter_, last, 1, head);
    }
    if (connection.isDirected && legs.front().length() > (hasHead ? 16 : 6) * head) {
        drawArrowHead(painter_, legs.front(), 0.55, head);
    }
    if (connection.label.empty() || !hidesPieces()) {
        return;
    }
    Label label{QString::fromStdString(connection.label), Label::Rank::Wire, Label::Style::Caption,
                colour, 13};
    // Near its beginning, where it is told apart from its neighbours.
    for (qsizetype next = 1; next < course.size(); ++next) {
        const QLineF leg(course[next - 1], course[next]);
        for (const double pixels : {16.0, 34.0, 56.0}) {
            if (const double share = pixels / context_.scale / leg.length(); share < 0.9) {
                label.anchors << QRectF(leg.pointAt(share), QSizeF(0, 0));
            }
        }
    }
    labels_.add(std::move(label));
}

bool SchematicPainter::isLit(const Shape& shape) const {
    constexpr std::size_t mostRunsSearched = 5000;
    const auto holds = [&](const std::vector<Run>& runs) {
        return runs.size() <= mostRunsSearched && std::ranges::any_of(runs, [&](const Run& run) {
                   return run.contains(shape.sample.value_or(ElementId()));
               });
    };
    return shape.sample && (holds(context_.overlay.lit) || holds(context_.overlay.emphasised));
}

void SchematicPainter::paintClosedPart(const Shape& part, bool isVisited, bool isSmooth) {
    const Theme& theme = context_.theme;
    const bool built = isBuilt(part.step);
    const QColor colour = built ? theme.tint(part.tint) : theme.border;
    if (!isSmooth) {
        painter_.setRenderHint(QPainter::Antialiasing, false);
        painter_.fillRect(inScene(part.bounds), mixed(theme.panel, colour, 0.5));
        return;
    }
    const bool isMarked = isVisited || isLit(part);
    const bool isFaint = part.name.isHelper || !built;
    QPen pen = screenPen(colour, (isMarked ? 3.5 : 2) * (isCramped() ? 0.5 : 1), context_);
    pen.setStyle(isFaint ? Qt::DotLine : Qt::SolidLine);
    painter_.setPen(pen);
    const QColor plain = mixed(theme.panel, colour, isFaint ? 0 : 0.13);
    const QColor fill = isMarked ? mixed(theme.panel, theme.glow, 0.4) : plain;
    painter_.setBrush(faded(fill, isCramped() ? 1 : 1 - 0.3 * boardsClearness()));
    drawOutline(part, true);
}

void SchematicPainter::paintClosedShapes(const std::vector<const Shape*>& shapes,
                                         const Shape* visited) {
    const Theme& theme = context_.theme;
    const bool isSmooth = !isCrowded();
    for (const Shape* shape : shapes) {
        const QColor colour = theme.tint(shape->tint);
        if (shape->role == SchematicRole::Junction && isBuilt(shape->step)) {
            const double radius = (isSmooth && !isCramped() ? 4 : 1.5) / context_.scale;
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(colour);
            painter_.drawEllipse(inScene(shape->centre), radius, radius);
        }
    }
    for (const Shape* part : shapes) {
        if (part->role != SchematicRole::Part) {
            continue;
        }
        paintClosedPart(*part, part == visited, isSmooth);
        const double width = inScene(part->bounds).width() * context_.scale;
        if (hidesPieces() && (isSmooth || width >= 4 * leastTextPixels)) {
            labelClosedPart(*part, isSmooth);
        }
    }
}

void SchematicPainter::paintToken(QPointF token) {
    const double radius = (isCramped() ? 4.5 : 7) / context_.scale;
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setPen(screenPen(context_.theme.text, 2, context_));
    painter_.setBrush(context_.theme.glow);
    painter_.drawEllipse(token, radius, radius);
    // A part's name makes way for it, except where there is no other room.
    if (!isCramped()) {
        labels_.reserve(QRectF(token, QSizeF(0, 0)) + QMarginsF(radius, radius, radius, radius));
    }
}

void SchematicPainter::paintOpenShapes(const std::vector<const Shape*>& shapes) {
    const Theme& theme = context_.theme;
    const std::vector<const Shape*> gadgets = inView(schematic_->gadgets);
    const bool isSmooth = shapes.size() + gadgets.size() <= mostSmoothOutlines;
    const QColor ground = context_.board.kind() == BoardKind::Grid ? theme.onWall : theme.canvas;
    const auto paintOne = [&](const Shape& shape, bool isWhole) {
        const bool isPart = isWhole && shape.role == SchematicRole::Part;
        const QColor colour = theme.tint(shape.tint);
        const QColor line = mixed(ground, colour, isPart ? 0.75 : 0.5);
        // Round the pieces, only what means something keeps an outline.
        if (!isPart && gadgetsClosedness_ == 0 &&
            (shape.role == SchematicRole::Wiring || !isSmooth)) {
            return;
        }
        painter_.setPen(isSmooth ? screenPen(line, isPart ? 2 : 1, context_) : QPen(line, 0));
        painter_.setBrush(isPart || gadgetsClosedness_ == 0 || !isSmooth
                              ? QBrush()
                              : QBrush(faded(colour, 0.2 * gadgetsClosedness_)));
        drawOutline(shape, isSmooth);
        if (isPart || (isSmooth && shape.role != SchematicRole::Wiring)) {
            labelOpenShape(shape, isPart ? Label::Rank::Part : Label::Rank::Detail);
        }
    };
    for (const Shape* gadget : gadgets) {
        if (isBuilt(gadget->step)) {
            paintOne(*gadget, false);
        }
    }
    for (const Shape* shape : shapes) {
        if (isBuilt(shape->step) && shape->role != SchematicRole::Region) {
            paintOne(*shape, true);
        }
    }
}

}  // namespace gadgetry
