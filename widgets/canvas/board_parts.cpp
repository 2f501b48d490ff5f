// Stamped parts, each in the colour that it has in the schematic.

#include "core/trace/composite_schematic.hpp"
#include "widgets/canvas/board_painter.hpp"

namespace gadgetry {

void BoardPainter::paintParts(QPainter& painter, const PaintContext& context, bool areClosed) {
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
        if (!context.omitted.badges && (areClosed || context.scale >= scaleForPieces())) {
            addPortsOfPart(context, part, box, colour);
        }
        if (areClosed) {
            continue;
        }
        if (!context.omitted.outlines) {
            painter.setPen(screenPen(colour, 2.5, context));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(box, 6, 6);
        }
        labels_.add({QString::fromStdString(part.name),
                     Label::Rank::Part,
                     Label::Style::Tag,
                     colour,
                     textPixels(14, 13, context),
                     {QRectF(box.center().x(), box.top(), 0, 0),
                      QRectF(box.center().x(), box.bottom(), 0, 0)},
                     {Above, Below, On, Farther}});
    }
}

void BoardPainter::addPortsOfPart(const PaintContext& context, const StampedPart& part,
                                  const QRectF& box, const QColor& colour) {
    using enum Label::Side;
    const Board& board = context.board;
    for (const Port& port : part.design.ports) {
        const bool isOuter = std::ranges::count(context.overlay.ports, port.at, &Port::at) > 0;
        if (isOuter || !holdsElement(board, port.at) || isNamedByAPiece(board, port)) {
            continue;
        }
        QRectF place = rectOf(board, {port.at});
        // An edge may be a port of the part at each of its ends.
        if (const auto edge = board.edges().find(port.at); edge != board.edges().end()) {
            const QPointF tail = rectOf(board, {edge->second.from}).center();
            const QPointF end =
                box.contains(tail) ? tail : rectOf(board, {edge->second.to}).center();
            place = QRectF((place.center() + end) / 2, QSizeF(0, 0));
        }
        const bool isNode = port.at.kind == ElementKind::Node;
        labels_.add({.text = QString::fromStdString(port.name),
                     .rank = Label::Rank::Wire,
                     .colour = colour,
                     .pixels = textPixels(15, 13, context),
                     .anchors = {place},
                     .sides = {isNode ? Above : On, Above, Below, Left, Right},
                     .isInscribed = board.stack(port.at).empty()});
    }
}

}  // namespace gadgetry
