#include <QPainterPath>

#include "widgets/canvas/board_painter.hpp"
#include "widgets/common/art.hpp"
#include "widgets/common/editable_figure.hpp"
#include "widgets/common/math_box.hpp"

namespace gadgetry {

namespace {

constexpr double markRadius = 27;
constexpr int labelPixels = 20;

/// Centred on the origin.
QRectF boxRoundAnnotation(const MathBox& text) {
    QRectF box(0, 0, text.width + 18, text.ascent + text.descent + 0.64 * labelPixels);
    box.moveCenter({});
    return box;
}

MathBox typesetAnnotation(const Annotation& annotation) {
    return typesetLabel(QString::fromStdString(annotation.text), boardFont(labelPixels));
}

void paintAnnotationLabel(QPainter& painter, const Annotation& annotation, const Theme& theme) {
    constexpr double rounding = 7;
    const MathBox text = typesetAnnotation(annotation);
    const QRectF box = boxRoundAnnotation(text);
    EditableFigure* figure = EditableFigure::behind(painter);
    if (figure != nullptr &&
        figure->addText({QString::fromStdString(annotation.text), box, boardFont(labelPixels),
                         theme.text, theme.panel, rounding, QPointF(), theme.bad})) {
        return;
    }
    painter.setPen(QPen(theme.bad, 2));
    painter.setBrush(theme.panel);
    painter.drawRoundedRect(box, rounding, rounding);
    painter.setPen(theme.text);
    paintMathCentred(painter, text, {});
}

}  // namespace

QRectF BoardPainter::reachOf(const Annotation& annotation) const {
    const QPointF at = QPointF(annotation.at.x, annotation.at.y) * sceneUnit();
    const QPointF to = annotation.kind == Annotation::Kind::Arrow
                           ? QPointF(annotation.to.x, annotation.to.y) * sceneUnit()
                           : at;
    const double across = std::max(markRadius, typesetAnnotation(annotation).width / 2 + 10);
    return QRectF(at, to).normalized().adjusted(-across, -markRadius, across, markRadius);
}

/// They keep a size that can be seen, however far away the board is.
void BoardPainter::paintAnnotations(QPainter& painter, const PaintContext& context) {
    nameStyle(painter, "annotation");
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
            const QRectF box = boxRoundAnnotation(typesetAnnotation(annotation));
            // It stays where its author put it, and the other labels make way.
            labels_.reserve(
                QRectF(box.topLeft() * size, box.size() * size)
                    .translated(QPointF(annotation.at.x, annotation.at.y) * sceneUnit()));
            paintAnnotationLabel(painter, annotation, context.theme);
        }
        painter.restore();
    }
}

}  // namespace gadgetry
