#include <algorithm>
#include <ranges>

#include "widgets/canvas/graph_painter.hpp"
#include "widgets/common/art.hpp"
#include "widgets/common/editable_figure.hpp"

namespace gadgetry {

// Edges on whose stretches and inner nodes play happens.

namespace {

constexpr double innerNodeRadius = 15;
/// Beads closer than this would be a smear.
constexpr double leastBeadPitch = 7;

QPointF pointOfPart(const QPainterPath& path, const Edge& edge, int part) {
    return path.pointAtPercent(std::clamp(part / (2.0 * edge.length), 0.0, 1.0));
}

/// From one even part of the edge to another.
QPainterPath pathBetween(const QPainterPath& path, const Edge& edge, int first, int last) {
    if (first == 0 && last == 2 * edge.length) {
        return path;
    }
    constexpr double sampleLength = 5;
    const double share = (last - first) / (2.0 * edge.length);
    const int samples = std::clamp(static_cast<int>(path.length() * share / sampleLength), 1, 400);
    QPainterPath piece(pointOfPart(path, edge, first));
    for (int sample = 1; sample <= samples; ++sample) {
        piece.lineTo(path.pointAtPercent(
            std::min(1.0, first / (2.0 * edge.length) + share * sample / samples)));
    }
    return piece;
}

QRectF squareAbout(QPointF centre, double radius) {
    return {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

/// The stacks on an edge's stretches and inner nodes.
auto stacksAlong(const Board& board, ElementId edge) {
    return std::ranges::subrange(board.stacks().upper_bound(edge),
                                 board.stacks().lower_bound(ElementId::edge(edge.index + 1)));
}

}  // namespace

/// Its lane is that of the last frame, whose strokes may point into a board that has changed since.
QPainterPath GraphPainter::pathOf(const Board& board, ElementId edge) const {
    const Edge& drawn = board.edges().at(edge);
    const Stroke* last = strokeOf(edge);
    return Stroke{edge, &drawn, &board.nodes().at(drawn.from), &board.nodes().at(drawn.to),
                  last == nullptr ? 0 : last->lane}
        .path();
}

QRectF GraphPainter::rectAlong(const Board& board, ElementId element) const {
    const auto edge = board.edges().find(element.whole());
    if (edge == board.edges().end()) {
        return {};
    }
    const QPainterPath path = pathOf(board, edge->first);
    const double radius = element.isInnerNode()
                              ? innerNodeRadius
                              : std::min(10.0, path.length() / edge->second.length / 2);
    return squareAbout(pointOfPart(path, edge->second, element.part), radius);
}

ElementId GraphPainter::partAt(const Board& board, ElementId element, QPointF point) const {
    if (element.kind != ElementKind::Edge) {
        return element;
    }
    const Edge& edge = board.edges().at(element);
    const QPainterPath path = pathOf(board, element);
    for (const auto& [along, stack] : stacksAlong(board, element)) {
        if (along.isInnerNode() &&
            QLineF(pointOfPart(path, edge, along.part), point).length() < innerNodeRadius) {
            return along;
        }
    }
    constexpr int samples = 400;
    const int nearest = std::ranges::min(std::views::iota(0, samples), {}, [&](int sample) {
        return QLineF(path.pointAtPercent((sample + 0.5) / samples), point).length();
    });
    return element.stretch(static_cast<int>((nearest + 0.5) / samples * edge.length) + 1);
}

void GraphPainter::traceAlong(QPainter& painter, const PaintContext& context,
                              ElementId element) const {
    const QRectF box = rectAlong(context.board, element);
    if (!box.intersects(context.visible)) {
        return;
    }
    if (element.isInnerNode()) {
        const double shrink = context.board.stack(element).empty() ? 7 : -4;
        painter.drawEllipse(box.adjusted(shrink, shrink, -shrink, -shrink));
        return;
    }
    painter.strokePath(
        pathBetween(pathOf(context.board, element.whole()),
                    context.board.edges().at(element.whole()), element.part - 1, element.part + 1),
        QPen(faded(painter.pen().color(), 0.85), painter.pen().widthF() * 1.8, Qt::SolidLine,
             Qt::RoundCap, Qt::RoundJoin));
}

void GraphPainter::paintThreads(QPainter& painter, const PaintContext& context,
                                const Stroke& stroke, const QColor& colour) {
    const Edge& edge = *stroke.edge;
    const QPainterPath path = stroke.path();
    const QPen pen(colour, std::max(2.2, 1.3 / context.scale), Qt::SolidLine, Qt::FlatCap,
                   Qt::RoundJoin);
    if (edge.via.size() > 1) {
        // A clear margin makes a bridge of each crossing. The first stretch is part of a fan.
        QPainterPath bridge(QPointF(edge.via.front().x, edge.via.front().y));
        for (int corner = 2; corner < path.elementCount(); ++corner) {
            bridge.lineTo(path.elementAt(corner));
        }
        painter.strokePath(bridge, QPen(context.theme.canvas, pen.widthF() + 10, Qt::SolidLine,
                                        Qt::FlatCap, Qt::RoundJoin));
    }
    int from = 0;
    for (const auto& [along, stack] : stacksAlong(context.board, stroke.id)) {
        if (along.isInnerNode()) {
            continue;
        }
        painter.strokePath(pathBetween(path, edge, from, along.part - 1), pen);
        painter.strokePath(pathBetween(path, edge, along.part - 1, along.part + 1),
                           QPen(faded(colour, 0.4), pen.widthF() * 0.7, Qt::DotLine));
        from = along.part + 1;
    }
    if (EditableFigure* figure = EditableFigure::behind(painter); figure != nullptr && from == 0) {
        figure->addEdge(edge.from, edge.to, path, pen, false);
    } else {
        painter.strokePath(pathBetween(path, edge, from, 2 * edge.length), pen);
    }

    const double pitch = path.length() / edge.length;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (int inner = 1; inner < edge.length && pitch >= leastBeadPitch; ++inner) {
        painter.drawEllipse(
            squareAbout(pointOfPart(path, edge, 2 * inner), std::min(4.5, pitch / 3)));
    }
    if (edge.length > 2 && context.scale >= 0.3 && !context.omitted.numbers) {
        labels().add({QString::number(edge.length),
                      Label::Rank::Wire,
                      Label::Style::Plain,
                      context.theme.muted,
                      textPixels(14, 0, context),
                      placesAlong(path),
                      {Label::Side::Above, Label::Side::Below}});
    }
}

void GraphPainter::paintPiecesAlongEdges(QPainter& painter, const PaintContext& context) {
    for (const auto& [element, stack] : context.board.stacks()) {
        const QPointF centre =
            element.isAlongEdge() ? rectAlong(context.board, element).center() : QPointF();
        const QRectF box = squareAbout(centre, element.isInnerNode() ? 1.5 * innerNodeRadius : 14);
        for (const Piece& piece : stack) {
            if (element.isAlongEdge() && box.intersects(context.visible) &&
                !isMoving(context, element, piece)) {
                paintPiece(painter, context, context.palette.lookIn(context.board, stack, piece),
                           box);
            }
        }
    }
}

}  // namespace gadgetry
