#include "core/trace/composite_schematic.hpp"
#include "widgets/canvas/board_painter.hpp"

namespace gadgetry {

/// Each in the colour that it has in the schematic.
void BoardPainter::paintParts(QPainter& painter, const PaintContext& context) {
    using enum Label::Side;
    Tint tint;
    for (const StampedPart& part : context.overlay.parts) {
        ++tint.value;
        const auto isHeld = [&](ElementId element) { return holdsElement(context.board, element); };
        if (!std::ranges::all_of(part.elements, isHeld)) {
            continue;
        }
        const QColor colour = context.theme.tint(tint);
        const QRectF box = sceneRectOf(areaOfPart(context.board, part));
        if (!context.omitted.outlines) {
            painter.setPen(screenPen(colour, 2.5, context));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(box, 6, 6);
        }
        labels_.add({QString::fromStdString(part.name),
                     Label::Rank::Part,
                     Label::Style::Tag,
                     colour,
                     textPixels(12, 13, context),
                     {QRectF(box.center().x(), box.top(), 0, 0),
                      QRectF(box.center().x(), box.bottom(), 0, 0)},
                     {On, Above, Below, Farther}});
        for (const Port& port : part.design.ports) {
            const bool isOuter = std::ranges::count(context.overlay.ports, port.at, &Port::at) > 0;
            if (isOuter || !isHeld(port.at) || isNamedByAPiece(context.board, port) ||
                context.scale < scaleForPieces() || context.omitted.badges) {
                continue;
            }
            QRectF place = rectOf(context.board, {port.at});
            if (const auto edge = context.board.edges().find(port.at);
                edge != context.board.edges().end()) {
                const QPointF end =
                    box.contains(rectOf(context.board, {edge->second.from}).center())
                        ? rectOf(context.board, {edge->second.from}).center()
                        : rectOf(context.board, {edge->second.to}).center();
                place = QRectF((place.center() + end) / 2, QSizeF(0, 0));
            }
            labels_.add({.text = QString::fromStdString(port.name),
                         .rank = Label::Rank::Wire,
                         .colour = colour,
                         .anchors = {place},
                         .sides = {On, Above, Below, Left, Right}});
        }
    }
}

}  // namespace gadgetry
