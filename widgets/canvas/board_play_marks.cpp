#include <algorithm>

#include "widgets/canvas/arrows.hpp"
#include "widgets/canvas/board_painter.hpp"
#include "widgets/canvas/marks.hpp"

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

/// Its middle first.
QList<QRectF> pointsAlong(const QPainterPath& path) {
    QList<QRectF> points;
    for (const double share : {0.5, 0.35, 0.65, 0.2, 0.8, 0.08, 0.92}) {
        points << QRectF(path.pointAtPercent(share), QSizeF(0, 0));
    }
    return points;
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

void BoardPainter::paintPortArrows(QPainter& painter, const PaintContext& context) {
    constexpr int namePixels = 14;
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
        if (context.scale >= 0.5 && isNamedByAPiece(context.board, arrow.port)) {
            continue;
        }
        Label name{QString::fromStdString(arrow.port.name), Label::Rank::Port, Label::Style::Tag,
                   context.theme.accent, namePixels};
        const QSizeF reach = labels_.sizeOf(name) / 2 + QSizeF(5, 5);
        const QPointF beyond(outward.x() * reach.width(), outward.y() * reach.height());
        name.anchors = {
            QRectF(far + beyond / context.scale, QSizeF(0, 0)),
            QRectF((near + far) / 2, QSizeF(0, 0)) + QMarginsF(6, 6, 6, 6) / context.scale};
        name.sides = {Label::Side::On,    Label::Side::Above, Label::Side::Below,
                      Label::Side::Right, Label::Side::Left,  Label::Side::Farther};
        labels_.avoidPiece(QRectF(near, far).normalized() + QMarginsF(3, 3, 3, 3) / context.scale);
        labels_.add(std::move(name));
    }
}

void BoardPainter::paintTrails(QPainter& painter, const PaintContext& context) {
    QPolygonF ring;
    for (const ElementId element : context.overlay.ring) {
        ring << rectOf(context.board, {element}).center();
    }
    painter.setPen(screenPen(faded(context.theme.glow, 0.9), 5, context));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(ring);
    const auto number = [&](const NumberedTrail& one, QList<QRectF> anchors) {
        if (one.standing == NumberedTrail::Standing::Refused) {
            QRectF box(0, 0, numberSize / context.scale, numberSize / context.scale);
            box.moveCenter(anchors.front().isEmpty() ? anchors.front().center()
                                                     : anchors.front().topRight());
            paintMark(painter, MoveMark::Lost, box, context.theme);
            labels_.reserve(box);
        } else if (one.standing != NumberedTrail::Standing::OneOfMany) {
            const bool isOnArrow = anchors.front().isEmpty();
            labels_.add({QString::number(one.number),
                         Label::Rank::Number,
                         Label::Style::Tag,
                         colourOf(one.standing, context.theme),
                         13,
                         std::move(anchors),
                         {isOnArrow ? Label::Side::On : Label::Side::Corners, Label::Side::Above,
                          Label::Side::Below, Label::Side::Farther}});
        }
    };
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
            number(one, {last});
            continue;
        }
        const bool isRefused = one.standing == NumberedTrail::Standing::Refused;
        pen.setStyle(isRefused ? Qt::DotLine : Qt::SolidLine);
        const QPainterPath path = pathThrough(points, std::min(last.width(), last.height()) / 3,
                                              context.board.kind() != BoardKind::Grid);
        drawRimmedArrow(painter, path, pen, context);
        number(one, pointsAlong(path));
    }
}

}  // namespace gadgetry
