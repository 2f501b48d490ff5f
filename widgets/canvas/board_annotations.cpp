#include <QPainterPath>

#include "widgets/canvas/board_painter.hpp"
#include "widgets/common/art.hpp"

namespace gadgetry {

namespace {

constexpr double markRadius = 27;
constexpr int labelPixels = 20;

}  // namespace

QRectF BoardPainter::reachOf(const Annotation& annotation) const {
    const QPointF at = QPointF(annotation.at.x, annotation.at.y) * sceneUnit();
    const QPointF to = annotation.kind == Annotation::Kind::Arrow
                           ? QPointF(annotation.to.x, annotation.to.y) * sceneUnit()
                           : at;
    const double across = std::max(
        markRadius, QFontMetricsF(boardFont(labelPixels))
                                .horizontalAdvance(QString::fromStdString(annotation.text)) /
                            2 +
                        10);
    return QRectF(at, to).normalized().adjusted(-across, -markRadius, across, markRadius);
}

/// They keep a size that can be seen, however far away the board is.
void BoardPainter::paintAnnotations(QPainter& painter, const PaintContext& context) {
    const double size = std::max(1.0, 0.7 / context.scale);
    for (const Annotation& annotation : context.overlay.annotations) {
        painter.save();
        painter.translate(QPointF(annotation.at.x, annotation.at.y) * sceneUnit());
        painter.scale(size, size);
        QPainterPath path;
        if (annotation.kind == Annotation::Kind::Arrow) {
            const Point along = (annotation.to - annotation.at) * (sceneUnit() / size);
            const QLineF shaft(0, 0, along.x, along.y);
            path.lineTo(shaft.p2());
            for (const double turn : {152.0, -152.0}) {
                path.moveTo(shaft.p2());
                path.lineTo(shaft.p2() + QLineF::fromPolar(20, shaft.angle() + turn).p2());
            }
        } else if (annotation.kind == Annotation::Kind::Mark) {
            path.addEllipse(QPointF(), markRadius, markRadius);
        }
        painter.strokePath(path, QPen(context.theme.panel, 9, Qt::SolidLine, Qt::RoundCap));
        painter.strokePath(path, QPen(context.theme.bad, 5, Qt::SolidLine, Qt::RoundCap));
        if (annotation.kind == Annotation::Kind::Label) {
            const QString text = QString::fromStdString(annotation.text);
            QRectF box(0, 0, QFontMetricsF(boardFont(labelPixels)).horizontalAdvance(text) + 18,
                       labelPixels * 1.6);
            box.moveCenter({});
            // It stays where its author put it, and the other labels make way.
            labels_.reserve(
                QRectF(box.topLeft() * size, box.size() * size)
                    .translated(QPointF(annotation.at.x, annotation.at.y) * sceneUnit()));
            painter.setPen(QPen(context.theme.bad, 2));
            painter.setBrush(context.theme.panel);
            painter.drawRoundedRect(box, 7, 7);
            painter.setFont(boardFont(labelPixels));
            painter.setPen(context.theme.text);
            painter.drawText(box, Qt::AlignCenter, text);
        }
        painter.restore();
    }
}

}  // namespace gadgetry
