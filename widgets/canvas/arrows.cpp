#include "widgets/canvas/arrows.hpp"

#include <QPainter>

namespace gadgetry {

void drawArrow(QPainter& painter, const QPainterPath& path, const QPen& pen) {
    const double head = std::min(3.4 * pen.widthF(), 0.6 * path.length());
    const QPointF tip = path.currentPosition();
    const QLineF lastStretch(
        path.pointAtPercent(path.percentAtLength(std::max(0.0, path.length() - head))), tip);
    painter.strokePath(path, pen);
    painter.save();
    painter.translate(tip);
    painter.rotate(-lastStretch.angle());
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawConvexPolygon(
        QPolygonF({{0.4 * head, 0}, {-0.7 * head, -0.6 * head}, {-0.7 * head, 0.6 * head}}));
    painter.restore();
}

}  // namespace gadgetry
