#include "widgets/canvas/graph_painter.hpp"

#include <algorithm>
#include <cmath>

#include "widgets/canvas/box_painter.hpp"
#include "widgets/common/editable_figure.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {
namespace {

constexpr double scaleForText = 0.3;

QString captionOf(const Node& node) {
    return QString::fromStdString(node.label.empty() ? node.name : node.label).simplified();
}

QPolygonF arrowHead(QPointF tip, QPointF direction, double length) {
    const QPointF across = QPointF(-direction.y(), direction.x()) * length * 0.42;
    return {{tip - direction * length + across, tip, tip - direction * length - across}};
}

QString captionOf(const Edge& edge, const PaintContext& context) {
    QStringList parts;
    if (!edge.label.empty()) {
        parts << QString::fromStdString(edge.label).simplified();
    }
    if (edge.weight && context.palette.edges.weightNames.empty() && !context.omitted.numbers) {
        parts << QString::number(*edge.weight);
    }
    if (edge.length > 1 && !context.omitted.numbers) {
        parts << translated(msg("canvas", "%1 edges").arg(edge.length));
    }
    return parts.join(", ");
}

Label captionLabel(const QString& text, QList<QRectF> anchors, std::vector<Label::Side> sides,
                   const PaintContext& context) {
    constexpr int mostCharacters = 22;
    return {
        text.size() > mostCharacters && !hasMath(text) ? text.left(mostCharacters - 1) + "…" : text,
        Label::Rank::Name,
        Label::Style::Caption,
        context.theme.text,
        textPixels(13, 0, context),
        std::move(anchors),
        std::move(sides)};
}

/// The port's tag then shows the name.
bool isTaggedAsPort(const Overlay& overlay, ElementId node, const QString& name) {
    const auto isIt = [&](const Port& port) {
        return port.at == node && port.name == name.toStdString();
    };
    return std::ranges::any_of(overlay.ports, isIt) ||
           std::ranges::any_of(overlay.portArrows, isIt, &PortArrow::port);
}

/// From afar edges fade, or they would bury the nodes.
QColor edgeColour(const PaintContext& context) {
    return mixed(context.theme.canvas, context.theme.muted,
                 std::clamp(0.25 + 2 * context.scale, 0.4, 0.85));
}

/// 0 unless the game draws edges by their weight.
int drawnWeight(const PaintContext& context, const Edge& edge) {
    return context.palette.edges.weightNames.empty() ? 0
                                                     : static_cast<int>(edge.weight.value_or(1));
}

/// Light edges are red and heavy ones blue, as the literature has them.
QColor edgeColour(const PaintContext& context, int weight) {
    if (weight == 0) {
        return edgeColour(context);
    }
    return weight == 1 ? context.theme.bad : context.theme.tint(Tint(1));
}

bool isWalked(const PaintContext& context, ElementId edge) {
    const Stack& stack = context.board.stack(edge);
    return !stack.empty() && !context.palette[stack.front().kind].onEdges;
}

void prepareDisc(QPainter& painter, const Theme& theme, Tint tint, const QRectF& circle) {
    painter.setPen(QPen(theme.tint(tint), circle.width() / 15));
    painter.setBrush(mixed(theme.panel, theme.tint(tint), tint == Tint() ? 0.04 : 0.14));
}

}  // namespace

void GraphPainter::trace(QPainter& painter, const PaintContext& context, Run run) const {
    if (run.first.isAlongEdge()) {
        traceAlong(painter, context, run.first);
        return;
    }
    if (run.first.kind == ElementKind::Node) {
        const QRectF circle = rectOf(context.board, run);
        if (circle.intersects(context.visible)) {
            const QRectF around = circle.adjusted(-5, -5, 5, 5);
            circle.width() > 2 * nodeRadius + 1 ? painter.drawRoundedRect(around, 11, 11)
                                                : painter.drawEllipse(around);
        }
        return;
    }
    const Stroke* stroke = strokeOf(run.first);
    if (stroke == nullptr || !stroke->box().intersects(context.visible)) {
        return;
    }
    // An edge whose colour tells its weight gets a halo, and is not painted over.
    const bool halo = drawnWeight(context, *stroke->edge) > 0;
    const double width = painter.pen().widthF() * 1.8;
    painter.strokePath(
        stroke->path(),
        QPen(faded(painter.pen().color(), halo ? 0.1 + painter.brush().color().alphaF() : 0.8),
             halo ? std::max(width, 17.0) : width, Qt::SolidLine, Qt::RoundCap));
}

const GraphPainter::Stroke* GraphPainter::strokeOf(ElementId edge) const {
    const auto stroke = std::ranges::lower_bound(strokes_, edge, {}, &Stroke::id);
    return stroke == strokes_.end() || stroke->id != edge ? nullptr : &*stroke;
}

QPointF GraphPainter::cornerOf(const PaintContext& context, ElementId element) const {
    const Stroke* stroke = strokeOf(element);
    return stroke == nullptr ? BoardPainter::cornerOf(context, element)
                             : stroke->path().pointAtPercent(0.5) + QPointF(-4.5, 4.5);
}

void GraphPainter::addBadges(const PaintContext& context) {
    // From farther away they would be larger than their nodes, and only an alarm is worth that.
    constexpr double scaleForAll = 0.6;
    for (const auto& [id, badge] : context.palette.badges(context.board)) {
        if (badge.alarming || context.scale >= scaleForAll) {
            labels().add({QString::fromStdString(badge.text),
                          badge.alarming ? Label::Rank::Port : Label::Rank::Wire,
                          Label::Style::Tag,
                          badge.alarming ? context.theme.bad : context.theme.text,
                          textPixels(11, 0, context),
                          {faceOf(rectOf(context.board, {id}))},
                          {Label::Side::Corners}});
        }
    }
}

QRectF GraphPainter::faceOf(const QRectF& circle) {
    return circle - QMarginsF(1, 1, 1, 1) * circle.width() / 5;
}

QList<QRectF> GraphPainter::placesAlong(const QPainterPath& path) {
    QList<QRectF> places;
    for (const double share : {0.5, 0.35, 0.65}) {
        places << QRectF(path.pointAtPercent(share), QSizeF(0, 0)) + QMarginsF(3, 3, 3, 3);
    }
    return places;
}

void GraphPainter::paintBoard(QPainter& painter, const PaintContext& context) {
    strokes_ = strokesOf(context.board);
    std::vector<const Stroke*> edges;
    for (const Stroke& stroke : strokes_) {
        if (stroke.box().intersects(context.visible)) {
            edges.push_back(&stroke);
        }
    }
    std::vector<const std::pair<const ElementId, Node>*> nodes;
    for (const auto& entry : context.board.nodes()) {
        if (circleOf(entry.second).adjusted(-80, -10, 80, 30).intersects(context.visible)) {
            nodes.push_back(&entry);
        }
    }
    const bool detailed = context.vectors || nodes.size() + edges.size() <= mostDetailedElements;
    painter.setRenderHint(QPainter::Antialiasing);
    // There an edge names its nodes, which must therefore come first.
    if (EditableFigure* figure = EditableFigure::behind(painter)) {
        figure->nameStyle("vertex");
        for (const auto* entry : nodes) {
            const auto& [id, node] = *entry;
            if (node.rim.empty()) {
                prepareDisc(painter, context.theme, node.tint, circleOf(node));
                figure->addNode(id, QString::fromStdString(node.name), circleOf(node));
            }
        }
        figure->nameStyle("graph edge");
    }
    if (detailed) {
        for (const Stroke* stroke : edges) {
            paintEdge(painter, context, *stroke);
        }
    } else {
        paintEdgesPlainly(painter, context, edges);
    }
    for (const auto* entry : nodes) {
        paintNode(painter, context, entry->first, entry->second, detailed);
    }
    if (context.palette.edges.stepwise) {
        paintPiecesAlongEdges(painter, context);
    }
    // A graph that is still being built lacks edges, and its badges would mislead.
    if (context.palette.badges && !context.omitted.numbers && !context.overlay.spotlight &&
        detailed && context.scale >= scaleForText) {
        addBadges(context);
    }
}

void GraphPainter::paintShaft(QPainter& painter, const PaintContext& context, const Stroke& stroke,
                              QPen pen) {
    const int weight = drawnWeight(context, *stroke.edge);
    const QPainterPath path = stroke.path();
    const double head = std::max(arrowLength + 3.5 * weight, std::min(6 / context.scale, 24.0));
    if (weight > 1) {
        // A thick line would blunt the tip of its arrow.
        pen.setDashPattern({std::max(0.1, (path.length() - head / 2) / pen.widthF()), head});
    }
    painter.strokePath(path, pen);
    if (stroke.edge->directed) {
        const double share = context.overlay.turning == stroke.id
                                 ? std::clamp(context.overlay.motionProgress, 0.1, 1.0)
                                 : 1;
        const QPointF tip = share < 1 ? path.pointAtPercent(share) : path.currentPosition();
        const QPointF before =
            share < 1 ? path.pointAtPercent(share - 0.02) : path.elementAt(path.elementCount() - 2);
        painter.setPen(Qt::NoPen);
        painter.setBrush(pen.color());
        painter.drawConvexPolygon(arrowHead(tip, unit(tip - before), head));
    }
}

void GraphPainter::paintEdge(QPainter& painter, const PaintContext& context, const Stroke& stroke) {
    if (context.palette.edges.stepwise) {
        paintThreads(painter, context, stroke, edgeColour(context));
        if (!stroke.edge->label.empty() && context.scale >= scaleForText) {
            labels().add(captionLabel(QString::fromStdString(stroke.edge->label).simplified(),
                                      placesAlong(stroke.path()),
                                      {Label::Side::Below, Label::Side::Above}, context));
        }
        return;
    }
    const bool walked = isWalked(context, stroke.id);
    const int weight = drawnWeight(context, *stroke.edge);
    const QColor colour = walked ? context.theme.accent : edgeColour(context, weight);
    const QPainterPath path = stroke.path();
    const double plainWidth = weight > 1 ? 5.0 : 2.0;
    const double width =
        std::max(walked ? 6.0 : plainWidth, (weight > 1 ? 2 : 1.2) / context.scale);
    const QPen pen(colour, width, stroke.edge->length > 1 ? Qt::DotLine : Qt::SolidLine,
                   Qt::FlatCap, Qt::RoundJoin);
    if (EditableFigure* figure = stroke.touchesBox() ? nullptr : EditableFigure::behind(painter)) {
        figure->addEdge(stroke.edge->from, stroke.edge->to, path, pen, stroke.edge->directed);
    } else {
        paintShaft(painter, context, stroke, pen);
    }
    if (context.scale < scaleForText) {
        return;
    }
    const QString caption = captionOf(*stroke.edge, context);
    const Stack& stack = context.board.stack(stroke.id);
    if (!walked && !stack.empty()) {
        // Off the middle, so that the arrow has room on a short edge.
        const QPointF place = path.pointAtPercent(path.length() < 70 ? 0.3 : 0.5);
        paintPiece(painter, context, context.palette.lookIn(context.board, stack, stack.front()),
                   QRectF(place - QPointF(13, 13), QSizeF(26, 26)));
    }
    if (!caption.isEmpty()) {
        labels().add(captionLabel(caption, placesAlong(path),
                                  {Label::Side::On, Label::Side::Below, Label::Side::Above},
                                  context));
    }
}

void GraphPainter::paintEdgesPlainly(QPainter& painter, const PaintContext& context,
                                     const std::vector<const Stroke*>& strokes) {
    constexpr qsizetype mostSmoothLines = 2500;
    std::map<int, QList<QLineF>> linesByWeight;
    for (const Stroke* stroke : strokes) {
        const int weight = drawnWeight(context, *stroke->edge);
        if (stroke->lane != 0 || (stroke->from == stroke->to && stroke->edge->via.empty())) {
            painter.strokePath(stroke->path(), QPen(edgeColour(context, weight), 0));
            continue;
        }
        QList<QLineF>& lines = linesByWeight[weight];
        QPointF last = pointAtPort(*stroke->from, stroke->edge->fromPort);
        for (const Point bend : stroke->edge->via) {
            lines.emplace_back(last, QPointF(bend.x, bend.y));
            last = lines.back().p2();
        }
        lines.emplace_back(last, pointAtPort(*stroke->to, stroke->edge->toPort));
        if (stroke->edge->directed && context.scale * arrowLength >= 3) {
            const QPointF along = unit(lines.back().p2() - lines.back().p1());
            const QPolygonF head =
                arrowHead(lines.back().p2() - along * radiusOf(*stroke->to), along, arrowLength);
            lines << QLineF(head[0], head[1]) << QLineF(head[2], head[1]);
        }
    }
    for (const auto& [weight, lines] : linesByWeight) {
        painter.setRenderHint(QPainter::Antialiasing,
                              lines.size() * std::ssize(linesByWeight) <= mostSmoothLines);
        painter.setPen(QPen(edgeColour(context, weight), 0));
        painter.drawLines(lines);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Stroke* stroke : strokes) {
        if (isWalked(context, stroke->id)) {
            paintEdge(painter, context, *stroke);
        }
    }
}

const QImage& GraphPainter::disc(const PaintContext& context, const Node& node, double ratio) {
    constexpr std::size_t mostDiscsKept = 200;
    if (discs_.size() > mostDiscsKept) {
        discs_.clear();
    }
    const int pixels = std::max(3, qRound(2 * radiusOf(node) * context.scale * ratio));
    QImage& image = discs_[{context.theme.tint(node.tint).rgb(), pixels}];
    if (image.isNull()) {
        image = QImage(pixels + 4, pixels + 4, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(context.theme.tint(node.tint), 1.2));
        painter.setBrush(mixed(context.theme.panel, context.theme.tint(node.tint), 0.3));
        painter.drawEllipse(QRectF(2, 2, pixels, pixels));
    }
    return image;
}

void GraphPainter::paintBoxNode(QPainter& painter, const PaintContext& context, ElementId id,
                                const Node& node) {
    const Stack& stack = context.board.stack(id);
    paintBox(painter, context, node, stack);
    for (const Piece& piece : stack) {
        if (context.palette[piece.kind].ports.empty() && !isMoving(context, id, piece)) {
            const QRectF place(pointAtPort(node, piece.variant - 1), QSizeF(0, 0));
            paintPiece(painter, context, context.palette.look(piece),
                       pieceBox(place + QMarginsF(1, 1, 1, 1) * nodeRadius));
        }
    }
    if (context.scale < scaleForText) {
        return;
    }
    labels().avoidPiece(circleOf(node));
    for (Label& label : portLabelsOf(context, node, stack)) {
        labels().add(std::move(label));
    }
    // The boxes of a reduction are too many to name them all.
    if (!captionOf(node).isEmpty() &&
        (!node.label.empty() || !context.overlay.schematic.schematic)) {
        labels().add(captionLabel(captionOf(node), {circleOf(node)},
                                  {Label::Side::Below, Label::Side::Above, Label::Side::Corners},
                                  context));
    }
}

void GraphPainter::paintNode(QPainter& painter, const PaintContext& context, ElementId id,
                             const Node& node, bool detailed) {
    if (!node.rim.empty()) {
        paintBoxNode(painter, context, id, node);
        return;
    }
    const QRectF circle = circleOf(node);
    if (!detailed) {
        paintUnscaled(painter, circle.center(),
                      disc(context, node, painter.device()->devicePixelRatioF()));
    } else if (EditableFigure::behind(painter) == nullptr) {
        prepareDisc(painter, context.theme, node.tint, circle);
        painter.drawEllipse(circle);
    }
    const Stack& stack = context.board.stack(id);
    for (const Piece& piece : stack) {
        if (!isMoving(context, id, piece)) {
            paintPiece(painter, context, context.palette.lookIn(context.board, stack, piece),
                       pieceBox(circle));
        }
    }
    constexpr std::size_t mostNodesAlwaysNamed = 12;
    const bool hasText =
        context.scale >= scaleForText || context.board.nodes().size() <= mostNodesAlwaysNamed;
    if (hasText) {
        labels().avoidPiece(faceOf(circle));
    }
    if (detailed && hasText && !isTaggedAsPort(context.overlay, id, captionOf(node))) {
        addName(context, id, node);
    }
}

/// In its node if it fits there, and else beside it.
void GraphPainter::addName(const PaintContext& context, ElementId id, const Node& node) {
    constexpr double scaleForAllNames = 0.55;
    const QString caption = captionOf(node);
    const QRectF circle = circleOf(node);
    // Where pieces fill their nodes, a short name goes underneath and a long one is left to the
    // tooltip.
    const bool covered = (context.palette.edges.stepwise || context.palette.waysThrough) &&
                         !context.board.stack(id).empty();
    if (caption.isEmpty() || (covered && node.label.empty() && caption.size() > 3)) {
        return;
    }
    Label inside{caption,
                 Label::Rank::Inscription,
                 Label::Style::Plain,
                 context.theme.text,
                 qRound(17 * context.scale),
                 {circle},
                 {Label::Side::On},
                 true};
    const double room = circle.width() * context.scale;
    if (const double width = labels().sizeOf(inside).width(); width > 0.85 * room) {
        inside.pixels = qRound(inside.pixels * 0.85 * room / width);
    }
    const QSizeF size = labels().sizeOf(inside);
    if (!covered && size.width() <= room && size.height() <= room + 1) {
        labels().add(std::move(inside));
    } else if (context.scale >= scaleForAllNames || !node.label.empty() ||
               !context.overlay.schematic.schematic) {
        // A piece is a little larger than its node.
        const double rim = context.board.stack(id).empty() ? 0 : circle.width() / 10;
        std::vector sides = {Label::Side::Below, Label::Side::Above, Label::Side::Right,
                             Label::Side::Left, Label::Side::Corners};
        if (hasMath(caption)) {
            // On an edge it would be read as the edge's.
            std::ranges::stable_partition(sides,
                                          [&](Label::Side side) { return !hasEdgeOn(node, side); });
        }
        labels().add(captionLabel(caption, {circle + QMarginsF(rim, rim, rim, rim)},
                                  std::move(sides), context));
    }
}

bool GraphPainter::hasEdgeOn(const Node& node, Label::Side side) const {
    return std::ranges::any_of(strokes_, [&](const Stroke& stroke) {
        if (stroke.from != &node && stroke.to != &node) {
            return false;
        }
        const QPointF way =
            centreOf(stroke.from == &node ? *stroke.to : *stroke.from) - centreOf(node);
        if (std::abs(way.x()) > std::abs(way.y())) {
            return side == (way.x() > 0 ? Label::Side::Right : Label::Side::Left);
        }
        return side == (way.y() > 0 ? Label::Side::Below : Label::Side::Above);
    });
}

}  // namespace gadgetry
