#include "widgets/canvas/graph_painter.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/text.hpp"
#include "core/planar/geometry.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {
namespace {

constexpr double laneWidth = 26;
constexpr double arrowLength = 12;
constexpr double scaleForText = 0.3;

/// With more in view than this, edges become hairlines and text is left out.
constexpr std::size_t mostDetailedElements = 420;

QString captionOf(const Node& node) {
    return QString::fromStdString(node.label.empty() ? node.name : node.label).simplified();
}

/// A label of only spaces marks a node that merely passes the way on.
double radiusOf(const Node& node) {
    return !node.label.empty() && trimmed(node.label).empty() ? 9 : GraphPainter::nodeRadius;
}

QRectF circleOf(const Node& node) {
    const double radius = radiusOf(node);
    return {GraphPainter::centreOf(node) - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

QPointF unit(QPointF vector) {
    const double length = std::hypot(vector.x(), vector.y());
    return length < 1e-9 ? QPointF(1, 0) : vector / length;
}

QPolygonF arrowHead(QPointF tip, QPointF direction, double length) {
    const QPointF across = QPointF(-direction.y(), direction.x()) * length * 0.42;
    return {{tip - direction * length + across, tip, tip - direction * length - across}};
}

QString captionOf(const Edge& edge, const EdgeOptions& options) {
    QStringList parts;
    if (!edge.label.empty()) {
        parts << QString::fromStdString(edge.label).simplified();
    }
    if (edge.weight && options.weightNames.empty()) {
        parts << QString::number(*edge.weight);
    }
    if (edge.length > 1) {
        parts << translated(msg("canvas", "%1 edges").arg(edge.length));
    }
    return parts.join(" · ");
}

void paintCaption(QPainter& painter, const Scene& scene, QPointF centre, const QString& text) {
    painter.setFont(boardFont(13, QFont::Medium));
    const QFontMetricsF metrics(painter.font());
    const QString shown = metrics.elidedText(text, Qt::ElideRight, 150);
    QRectF box(0, 0, metrics.horizontalAdvance(shown) + 10, 18);
    box.moveCenter(centre);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(scene.theme.panel, 0.92));
    painter.drawRoundedRect(box, 6, 6);
    painter.setPen(scene.theme.text);
    painter.drawText(box, Qt::AlignCenter, shown);
}

/// From afar edges fade, or they would bury the nodes.
QColor edgeColour(const Scene& scene) {
    return mixed(scene.theme.canvas, scene.theme.muted,
                 std::clamp(0.25 + 2 * scene.scale, 0.4, 0.85));
}

/// 0 unless the game draws edges by their weight.
int drawnWeight(const Scene& scene, const Edge& edge) {
    return scene.palette.edges.weightNames.empty() ? 0 : static_cast<int>(edge.weight.value_or(1));
}

/// Light edges are red and heavy ones blue, as the literature has them.
QColor edgeColour(const Scene& scene, int weight) {
    if (weight == 0) {
        return edgeColour(scene);
    }
    return weight == 1 ? scene.theme.bad : scene.theme.tint(Tint(1));
}

bool isWalked(const Scene& scene, ElementId edge) {
    const Stack& stack = scene.board.stack(edge);
    return !stack.empty() && !scene.palette[stack.front().kind].onEdges;
}

void paintDisc(QPainter& painter, const Theme& theme, Tint tint, const QRectF& circle) {
    painter.setPen(QPen(theme.tint(tint), circle.width() / 15));
    painter.setBrush(mixed(theme.panel, theme.tint(tint), tint == Tint() ? 0.04 : 0.14));
    painter.drawEllipse(circle);
}

}  // namespace

QPointF GraphPainter::centreOf(const Node& node) {
    const Point point = node.position.value_or(Point());
    return {point.x, point.y};
}

QPainterPath GraphPainter::Stroke::path() const {
    const QPointF start = centreOf(*from);
    const QPointF end = centreOf(*to);
    if (from == to) {
        const double reach = 55 + 22 * lane;
        QPainterPath loop(start + unit({-1, -1.6}) * radiusOf(*from));
        loop.cubicTo(start + QPointF(-0.8 * reach, -reach), start + QPointF(0.8 * reach, -reach),
                     start + unit({1, -1.6}) * radiusOf(*from));
        return loop;
    }
    if (!edge->via.empty()) {
        const auto bend = [this](std::size_t index) {
            return QPointF(edge->via[index].x, edge->via[index].y);
        };
        QPainterPath path(start + unit(bend(0) - start) * radiusOf(*from));
        for (std::size_t index = 0; index < edge->via.size(); ++index) {
            path.lineTo(bend(index));
        }
        path.lineTo(end + unit(path.currentPosition() - end) * (radiusOf(*to) + 1));
        return path;
    }
    const QPointF along = unit(end - start);
    const QPointF control =
        (start + end) / 2 + QPointF(-along.y(), along.x()) * (2 * laneWidth * lane);
    QPainterPath path(start + unit(control - start) * radiusOf(*from));
    const QPointF tip = end + unit(control - end) * (radiusOf(*to) + 1);
    if (lane == 0) {
        path.lineTo(tip);
    } else {
        path.quadTo(control, tip);
    }
    return path;
}

QRectF GraphPainter::Stroke::box() const {
    const double margin = (from == to ? 60 : arrowLength) + laneWidth * std::abs(lane);
    QRectF box = QRectF(centreOf(*from), centreOf(*to))
                     .normalized()
                     .adjusted(-margin, -margin, margin, margin);
    for (const Point bend : edge->via) {
        box |= QRectF(bend.x - margin, bend.y - margin, 2 * margin, 2 * margin);
    }
    return box;
}

std::vector<GraphPainter::Stroke> GraphPainter::strokesOf(const Board& board) {
    std::vector<Stroke> strokes;
    std::vector<std::tuple<int, int, int>> byEnds;
    for (const auto& [id, edge] : board.edges()) {
        if (edge.via.empty()) {
            byEnds.emplace_back(std::min(edge.from.index, edge.to.index),
                                std::max(edge.from.index, edge.to.index), countOf(strokes));
        }
        strokes.push_back({id, &edge, &board.nodes().at(edge.from), &board.nodes().at(edge.to)});
    }
    std::ranges::sort(byEnds);
    for (int first = 0, end = 0; first < countOf(byEnds); first = end) {
        const auto [low, high, ignored] = byEnds[first];
        while (end < countOf(byEnds) && std::get<0>(byEnds[end]) == low &&
               std::get<1>(byEnds[end]) == high) {
            ++end;
        }
        for (int place = 0; place < end - first; ++place) {
            Stroke& stroke = strokes[std::get<2>(byEnds[first + place])];
            const double centred = place - (end - first - 1) / 2.0;
            stroke.lane = low == high ? place : centred * (stroke.edge->from.index == low ? 1 : -1);
        }
    }
    if (board.nodes().size() + strokes.size() <= mostDetailedElements) {
        bendRoundNodes(board, strokes);
    }
    return strokes;
}

/// An edge that ran straight through a node would seem to end there.
void GraphPainter::bendRoundNodes(const Board& board, std::vector<Stroke>& strokes) {
    for (Stroke& stroke : strokes) {
        const Point from = stroke.from->position.value_or(Point());
        const Point along = stroke.to->position.value_or(Point()) - from;
        const QRectF box = stroke.box();
        for (const auto& [id, node] : board.nodes()) {
            if (stroke.lane != 0 || stroke.from == stroke.to || !stroke.edge->via.empty()) {
                break;
            }
            if (&node == stroke.from || &node == stroke.to || !box.contains(centreOf(node))) {
                continue;
            }
            const Point offset = node.position.value_or(Point()) - from;
            if (distance(offset, closestOnSegment(offset, {}, along)) > radiusOf(node) + 3) {
                continue;
            }
            stroke.lane = along.x * offset.y - along.y * offset.x > 0 ? -1.2 : 1.2;
        }
    }
}

QRectF GraphPainter::bounds(const Board& board) const {
    constexpr double margin = 50;
    QRectF all;
    for (const auto& [id, node] : board.nodes()) {
        all |= circleOf(node);
    }
    for (const auto& [id, edge] : board.edges()) {
        for (const Point bend : edge.via) {
            all |= QRectF(bend.x, bend.y, 1, 1);
        }
    }
    return all.adjusted(-margin, -margin, margin, margin);
}

QRectF GraphPainter::rectOf(const Board& board, Run run) const {
    if (run.first.isAlongEdge()) {
        return rectAlong(board, run.first);
    }
    if (const auto node = board.nodes().find(run.first); node != board.nodes().end()) {
        return circleOf(node->second);
    }
    const auto edge = board.edges().find(run.first);
    return edge == board.edges().end() ? QRectF()
                                       : circleOf(board.nodes().at(edge->second.from)) |
                                             circleOf(board.nodes().at(edge->second.to));
}

QRectF GraphPainter::rectOf(const Area& area) const {
    return QRectF(QPointF(area.low.x, area.low.y), QPointF(area.high.x, area.high.y))
        .adjusted(-30, -42, 30, 30);
}

QRectF GraphPainter::pieceBox(const QRectF& element) const {
    const double rim = element.width() / 4;
    return element.adjusted(-rim, -rim, rim, rim);
}

std::optional<ElementId> GraphPainter::elementAt(const Board& board, QPointF point,
                                                 double scale) const {
    const double slack = 6 / scale;
    std::optional<ElementId> nearest;
    double least = slack;
    const auto consider = [&](ElementId id, double gap) {
        if (gap < least) {
            least = gap;
            nearest = id;
        }
    };
    for (const auto& [id, node] : board.nodes()) {
        consider(id, QLineF(point, centreOf(node)).length() - radiusOf(node));
    }
    if (nearest) {
        return nearest;
    }
    // An edge is thin, so it is given more room than a node.
    least = 2 * slack;
    for (const Stroke& stroke : strokesOf(board)) {
        if (!stroke.box().adjusted(-slack, -slack, slack, slack).contains(point)) {
            continue;
        }
        for (const QPolygonF& line : stroke.path().toSubpathPolygons()) {
            for (qsizetype at = 1; at < line.size(); ++at) {
                const Point wanted{point.x(), point.y()};
                consider(
                    stroke.id,
                    distance(wanted, closestOnSegment(wanted, {line[at - 1].x(), line[at - 1].y()},
                                                      {line[at].x(), line[at].y()})));
            }
        }
    }
    return nearest;
}

void GraphPainter::trace(QPainter& painter, const Scene& scene, Run run) const {
    if (run.first.isAlongEdge()) {
        traceAlong(painter, scene, run.first);
        return;
    }
    if (run.first.kind == ElementKind::Node) {
        const QRectF circle = rectOf(scene.board, run);
        if (circle.intersects(scene.visible)) {
            painter.drawEllipse(circle.adjusted(-5, -5, 5, 5));
        }
        return;
    }
    const Stroke* stroke = strokeOf(run.first);
    if (stroke == nullptr || !stroke->box().intersects(scene.visible)) {
        return;
    }
    // An edge whose colour tells its weight gets a halo, and is not painted over.
    const bool halo = drawnWeight(scene, *stroke->edge) > 0;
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

QPointF GraphPainter::cornerOf(const Scene& scene, ElementId element) const {
    const Stroke* stroke = strokeOf(element);
    return stroke == nullptr ? BoardPainter::cornerOf(scene, element)
                             : stroke->path().pointAtPercent(0.5) + QPointF(-4.5, 4.5);
}

void GraphPainter::paintBadges(QPainter& painter, const Scene& scene) const {
    // They shrink with the board only as long as they can be read.
    const double size = std::max(1.0, 0.8 / scene.scale);
    painter.setFont(boardFont(qRound(12 * size), QFont::Bold));
    for (const auto& [id, badge] : scene.palette.badges(scene.board)) {
        const QString text = QString::fromStdString(badge.text);
        QRectF box({},
                   QSizeF(std::max(17.0, 8 + 7.5 * static_cast<double>(text.size())), 17) * size);
        box.moveCenter(rectOf(scene.board, {id}).center() +
                       QPointF(box.width() / 2 + 8, -8 - box.height() / 2));
        if (box.intersects(scene.visible)) {
            painter.setPen(QPen(scene.theme.canvas, 1.2));
            painter.setBrush(badge.alarming ? scene.theme.bad : scene.theme.text);
            painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
            painter.setPen(scene.theme.panel);
            painter.drawText(box, Qt::AlignCenter, text);
        }
    }
}

void GraphPainter::paintBoard(QPainter& painter, const Scene& scene) {
    strokes_ = strokesOf(scene.board);
    std::vector<const Stroke*> edges;
    for (const Stroke& stroke : strokes_) {
        if (stroke.box().intersects(scene.visible)) {
            edges.push_back(&stroke);
        }
    }
    std::vector<const std::pair<const ElementId, Node>*> nodes;
    for (const auto& entry : scene.board.nodes()) {
        if (circleOf(entry.second).adjusted(-80, -10, 80, 30).intersects(scene.visible)) {
            nodes.push_back(&entry);
        }
    }
    const bool detailed = scene.vectors || nodes.size() + edges.size() <= mostDetailedElements;
    painter.setRenderHint(QPainter::Antialiasing);
    if (detailed) {
        for (const Stroke* stroke : edges) {
            paintEdge(painter, scene, *stroke);
        }
    } else {
        paintEdgesPlainly(painter, scene, edges);
    }
    for (const auto* entry : nodes) {
        paintNode(painter, scene, entry->first, entry->second, detailed);
    }
    if (scene.palette.edges.stepwise) {
        paintPiecesAlongEdges(painter, scene);
    }
    // A graph that is still being built lacks edges, and its badges would mislead.
    if (scene.palette.badges && !scene.overlay.spotlight && detailed &&
        scene.scale >= scaleForText) {
        paintBadges(painter, scene);
    }
}

void GraphPainter::paintEdge(QPainter& painter, const Scene& scene, const Stroke& stroke) {
    if (scene.palette.edges.stepwise) {
        paintThreads(painter, scene, stroke, edgeColour(scene));
        if (!stroke.edge->label.empty() && scene.scale >= scaleForText) {
            paintCaption(painter, scene, stroke.path().pointAtPercent(0.5) + QPointF(0, 18),
                         QString::fromStdString(stroke.edge->label).simplified());
        }
        return;
    }
    const bool walked = isWalked(scene, stroke.id);
    const int weight = drawnWeight(scene, *stroke.edge);
    const QColor colour = walked ? scene.theme.accent : edgeColour(scene, weight);
    const QPainterPath path = stroke.path();
    const double plainWidth = weight > 1 ? 5.0 : 2.0;
    const double width = std::max(walked ? 6.0 : plainWidth, (weight > 1 ? 2 : 1.2) / scene.scale);
    QPen pen(colour, width, stroke.edge->length > 1 ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap,
             Qt::RoundJoin);
    const double head = std::max(arrowLength + 3.5 * weight, std::min(6 / scene.scale, 24.0));
    if (weight > 1) {
        // A thick line would blunt the tip of its arrow.
        pen.setDashPattern({std::max(0.1, (path.length() - head / 2) / width), head});
    }
    painter.strokePath(path, pen);
    if (stroke.edge->directed) {
        const double share = scene.overlay.turning == stroke.id
                                 ? std::clamp(scene.overlay.motionProgress, 0.1, 1.0)
                                 : 1;
        const QPointF tip = share < 1 ? path.pointAtPercent(share) : path.currentPosition();
        const QPointF before =
            share < 1 ? path.pointAtPercent(share - 0.02) : path.elementAt(path.elementCount() - 2);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawConvexPolygon(arrowHead(tip, unit(tip - before), head));
    }
    if (scene.scale < scaleForText) {
        return;
    }
    const QString caption = captionOf(*stroke.edge, scene.palette.edges);
    const Stack& stack = scene.board.stack(stroke.id);
    if (!walked && !stack.empty()) {
        // Off the middle, so that the arrow has room on a short edge.
        const QPointF place = path.pointAtPercent(path.length() < 70 ? 0.3 : 0.5);
        paintPiece(painter, scene, scene.palette.look(stack.front()),
                   QRectF(place - QPointF(13, 13), QSizeF(26, 26)));
    }
    if (!caption.isEmpty()) {
        paintCaption(painter, scene,
                     path.pointAtPercent(0.5) + QPointF(0, !walked && !stack.empty() ? 22 : 0),
                     caption);
    }
}

void GraphPainter::paintEdgesPlainly(QPainter& painter, const Scene& scene,
                                     const std::vector<const Stroke*>& strokes) {
    constexpr qsizetype mostSmoothLines = 2500;
    std::map<int, QList<QLineF>> linesByWeight;
    for (const Stroke* stroke : strokes) {
        const int weight = drawnWeight(scene, *stroke->edge);
        if (stroke->lane != 0 || (stroke->from == stroke->to && stroke->edge->via.empty())) {
            painter.strokePath(stroke->path(), QPen(edgeColour(scene, weight), 0));
            continue;
        }
        QList<QLineF>& lines = linesByWeight[weight];
        QPointF last = centreOf(*stroke->from);
        for (const Point bend : stroke->edge->via) {
            lines.emplace_back(last, QPointF(bend.x, bend.y));
            last = lines.back().p2();
        }
        lines.emplace_back(last, centreOf(*stroke->to));
        if (stroke->edge->directed && scene.scale * arrowLength >= 3) {
            const QPointF along = unit(lines.back().p2() - lines.back().p1());
            const QPolygonF head =
                arrowHead(lines.back().p2() - along * radiusOf(*stroke->to), along, arrowLength);
            lines << QLineF(head[0], head[1]) << QLineF(head[2], head[1]);
        }
    }
    for (const auto& [weight, lines] : linesByWeight) {
        painter.setRenderHint(QPainter::Antialiasing,
                              lines.size() * std::ssize(linesByWeight) <= mostSmoothLines);
        painter.setPen(QPen(edgeColour(scene, weight), 0));
        painter.drawLines(lines);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Stroke* stroke : strokes) {
        if (isWalked(scene, stroke->id)) {
            paintEdge(painter, scene, *stroke);
        }
    }
}

const QImage& GraphPainter::disc(const Scene& scene, const Node& node, double ratio) {
    constexpr std::size_t mostDiscsKept = 200;
    if (discs_.size() > mostDiscsKept) {
        discs_.clear();
    }
    const int pixels = std::max(3, qRound(2 * radiusOf(node) * scene.scale * ratio));
    QImage& image = discs_[{scene.theme.tint(node.tint).rgb(), pixels}];
    if (image.isNull()) {
        image = QImage(pixels + 4, pixels + 4, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(scene.theme.tint(node.tint), 1.2));
        painter.setBrush(mixed(scene.theme.panel, scene.theme.tint(node.tint), 0.3));
        painter.drawEllipse(QRectF(2, 2, pixels, pixels));
    }
    return image;
}

void GraphPainter::paintNode(QPainter& painter, const Scene& scene, ElementId id, const Node& node,
                             bool detailed) {
    const QRectF circle = circleOf(node);
    if (detailed) {
        paintDisc(painter, scene.theme, node.tint, circle);
    } else {
        paintUnscaled(painter, circle.center(),
                      disc(scene, node, painter.device()->devicePixelRatioF()));
    }
    for (const Piece& piece : scene.board.stack(id)) {
        if (!isMoving(scene, id, piece)) {
            paintPiece(painter, scene, scene.palette.look(piece), pieceBox(circle));
        }
    }
    if (!detailed || scene.scale < scaleForText) {
        return;
    }
    const QString caption = captionOf(node);
    const double width = QFontMetricsF(boardFont(17)).horizontalAdvance(caption);
    // Where pieces fill their nodes, a short name goes underneath and a long one is left to the
    // tooltip.
    const bool covered = scene.palette.edges.stepwise && !scene.board.stack(id).empty();
    if (covered && (caption.isEmpty() || (node.label.empty() && caption.size() > 3))) {
        return;
    }
    if (covered || width > 2.6 * nodeRadius) {
        paintCaption(painter, scene, circle.center() + QPointF(0, nodeRadius + 14), caption);
        return;
    }
    painter.setFont(
        boardFont(static_cast<int>(17 * std::min(1.0, 1.65 * nodeRadius / std::max(1.0, width)))));
    painter.setPen(scene.theme.text);
    painter.drawText(circle, Qt::AlignCenter | Qt::TextDontClip, caption);
}

}  // namespace gadgetry
