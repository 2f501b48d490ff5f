#include <algorithm>

#include "widgets/canvas/arrows.hpp"
#include "widgets/canvas/board_painter.hpp"
#include "widgets/canvas/marks.hpp"
#include "widgets/canvas/tags.hpp"

namespace gadgetry {
namespace {

/// In screen pixels.
constexpr double numberSize = 20;
constexpr double portArrowLength = 26;

QPointF towards(QPointF from, QPointF to, double length) {
    QLineF line(from, to);
    line.setLength(std::min(length, line.length() / 3));
    return line.p2();
}

/// A single hop is bowed, so that the way back does not cover it.
QPainterPath pathThrough(const QList<QPointF>& points, double clearance, bool bowed) {
    QPainterPath path(towards(points.front(), points[1], clearance));
    const QPointF end = towards(points.back(), points[points.size() - 2], clearance);
    if (points.size() == 2 && bowed) {
        const QPointF along = points.back() - points.front();
        const double bow = std::min(0.16, 3 * clearance / QLineF({}, along).length());
        path.quadTo(points.front() + along / 2 + QPointF(along.y(), -along.x()) * bow, end);
        return path;
    }
    for (qsizetype corner = 1; corner + 1 < points.size(); ++corner) {
        path.lineTo(points[corner]);
    }
    path.lineTo(end);
    return path;
}

QColor colourOf(NumberedTrail::Standing standing, const Theme& theme) {
    if (standing == NumberedTrail::Standing::Refused) {
        return theme.bad;
    }
    return standing == NumberedTrail::Standing::Past ? theme.neutral : theme.tint(Tint(2));
}

/// On a rim in the panel's colour, so that it stands out from walls and pieces alike.
void drawRimmedArrow(QPainter& painter, const QPainterPath& path, const QPen& pen,
                     const PaintContext& context) {
    painter.strokePath(path, screenPen(faded(context.theme.panel, 0.85),
                                       pen.widthF() * context.scale + 3, context));
    drawArrow(painter, path, pen);
}

/// The first of some places along the path that is in view, and at which no other number stands.
QPointF placeForNumber(const QPainterPath& path, const QList<QPointF>& taken,
                       const PaintContext& context) {
    const double room = numberSize / context.scale;
    const QRectF inView = context.visible.adjusted(room, room, -room, -room);
    for (const double share : {0.5, 0.3, 0.7, 0.15, 0.85, 0.07, 0.93}) {
        const QPointF point = path.pointAtPercent(share);
        const auto isClear = [&](QPointF other) {
            return QLineF(point, other).length() > 1.4 * room;
        };
        if (inView.contains(point) && std::ranges::all_of(taken, isClear)) {
            return point;
        }
    }
    return path.pointAtPercent(0.5) + QPointF(room, 0);
}

bool showsItsName(const Board& board, const Port& port) {
    const auto node = board.nodes().find(port.at);
    if (node == board.nodes().end()) {
        return std::ranges::count(board.stack(port.at), port.name, &Piece::name) > 0;
    }
    return (node->second.label.empty() ? node->second.name : node->second.label) == port.name;
}

}  // namespace

QRectF BoardPainter::frameOf(const Board& board, const Selection& elements) const {
    QRectF box;
    for (const ElementId element : elements) {
        box |= rectOf(board, {element});
    }
    // Those keep their size on the screen, so a large gadget needs more room for them.
    const double room = std::max(84.0, 0.11 * std::max(box.width(), box.height()));
    return box.isEmpty() ? bounds(board) : box + QMarginsF(1, 0.5, 1, 0.5) * room;
}

void BoardPainter::paintDimmed(QPainter& painter, const PaintContext& context) const {
    const auto veil = [&](const Selection& elements, double opacity) {
        painter.setPen(QPen(faded(context.theme.canvas, opacity), 1));
        painter.setBrush(painter.pen().color());
        for (const ElementId element : elements) {
            trace(painter, context, {element});
        }
    };
    // Dark pieces would vanish on a dark table.
    veil(context.overlay.dimmed, context.theme.dark ? 0.25 : 0.45);
    veil(context.overlay.rig, context.theme.dark ? 0.7 : 0.85);
}

QList<QPointF> BoardPainter::paintPortArrows(QPainter& painter, const PaintContext& context) const {
    constexpr int namePixels = 14;
    QList<QPointF> names;
    const QPen pen = screenPen(context.theme.accent, 3, context);
    for (const PortArrow& arrow : context.overlay.portArrows) {
        const QRectF box = rectOf(context.board, {arrow.port.at});
        const QPointF outward(arrow.outward.x, arrow.outward.y);
        const bool isPassed = arrow.enters || arrow.leaves;
        const QPointF near = box.center() + outward * (box.width() / 2 + 4 / context.scale);
        const QPointF far = near + outward * (isPassed ? portArrowLength : -6) / context.scale;
        painter.setPen(screenPen(context.theme.accent, 2, context));
        painter.setBrush(faded(context.theme.accent, 0.14));
        trace(painter, context, {arrow.port.at});
        for (const bool inward : {true, false}) {
            if (inward ? arrow.enters : arrow.leaves) {
                QPainterPath path(inward ? far : near);
                path.lineTo(inward ? near : far);
                drawRimmedArrow(painter, path, pen, context);
            }
        }
        if (context.scale >= 0.5 && showsItsName(context.board, arrow.port)) {
            continue;
        }
        const QString name = QString::fromStdString(arrow.port.name);
        const QSizeF reach = tagSize(name, namePixels) / 2 + QSizeF(5, 5);
        names << far + QPointF(outward.x() * reach.width(), outward.y() * reach.height()) /
                           context.scale;
        painter.save();
        painter.translate(names.back());
        painter.scale(1 / context.scale, 1 / context.scale);
        drawTag(painter, name, namePixels, context.theme.accent, context.theme);
        painter.restore();
    }
    return names;
}

void BoardPainter::paintTrails(QPainter& painter, const PaintContext& context,
                               const QList<QPointF>& names) const {
    QPolygonF ring;
    for (const ElementId element : context.overlay.ring) {
        ring << rectOf(context.board, {element}).center();
    }
    painter.setPen(screenPen(faded(context.theme.glow, 0.9), 5, context));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(ring);
    QList<QPointF> places;
    for (const NumberedTrail& one : context.overlay.trails) {
        const bool isThin = one.standing == NumberedTrail::Standing::Past ||
                            one.standing == NumberedTrail::Standing::OneOfMany;
        QPen pen = screenPen(colourOf(one.standing, context.theme), isThin ? 2.2 : 4, context);
        QList<QPointF> points;
        for (const ElementId element : one.trail) {
            points << rectOf(context.board, {element}).center();
        }
        const QRectF last = rectOf(context.board, {one.trail.back()});
        if (points.size() == 1) {
            painter.setPen(pen);
            painter.setBrush(faded(pen.color(), 0.15));
            trace(painter, context, {one.trail.front()});
            QPainterPath rim(one.trail.front().isAlongEdge() ? last.center() : last.topRight());
            rim.lineTo(rim.currentPosition() + QPointF(0, 1));
            places << placeForNumber(rim, places + names, context);
            continue;
        }
        const bool isRefused = one.standing == NumberedTrail::Standing::Refused;
        pen.setStyle(isRefused ? Qt::DotLine : Qt::SolidLine);
        const QPainterPath path = pathThrough(points, std::min(last.width(), last.height()) / 3,
                                              context.board.kind() != BoardKind::Grid);
        drawRimmedArrow(painter, path, pen, context);
        places << placeForNumber(path, places + names, context);
    }
    for (qsizetype index = 0; index < places.size(); ++index) {
        const NumberedTrail& one = context.overlay.trails[index];
        painter.save();
        painter.translate(places[index]);
        painter.scale(1 / context.scale, 1 / context.scale);
        if (one.standing == NumberedTrail::Standing::Refused) {
            paintMark(painter, MoveMark::Lost,
                      {-numberSize / 2, -numberSize / 2, numberSize, numberSize}, context.theme);
        } else if (one.standing != NumberedTrail::Standing::OneOfMany) {
            drawTag(painter, QString::number(one.number), 13, colourOf(one.standing, context.theme),
                    context.theme);
        }
        painter.restore();
    }
}

}  // namespace gadgetry
