// What marks the pieces in play: the last move, their numbers, and one that is being dragged.

#include "widgets/canvas/board_painter.hpp"

namespace gadgetry {

void BoardPainter::paintLastMove(QPainter& painter, const PaintContext& context) const {
    const QColor colour = context.theme.warning;
    const double opacity = painter.opacity();
    for (const ElementId element : context.overlay.lastMove) {
        // A line over a thread would hide that it has been cut.
        const bool isThread = element.isAlongEdge() && !element.isInnerNode();
        painter.setPen(isThread ? screenPen(context.theme.glow, 7, context)
                                : screenPen(colour, 4, context));
        painter.setOpacity(isThread ? 0.4 * opacity : opacity);
        // A piece keeps its colour, since the sides are named for those.
        const bool isBare =
            context.board.stack(element).empty() && context.board.kind() != BoardKind::Graph &&
            (context.board.kind() == BoardKind::Grid || context.board.extent().cells() == 0);
        painter.setBrush(faded(context.theme.glow, isBare ? 0.35 : 0.08));
        if (holdsElement(context.board, element.whole())) {
            trace(painter, context, {element});
        }
    }
    painter.setOpacity(opacity);
}

void BoardPainter::paintDragged(QPainter& painter, const PaintContext& context) const {
    const std::optional<DraggedPiece>& dragged = context.overlay.dragged;
    if (!dragged) {
        return;
    }
    constexpr double lifted = 1.15;
    const ElementId home = dragged->from.kind == ElementKind::Hand ? ElementId() : dragged->from;
    QRectF box({}, pieceBox(rectOf(context.board, {home})).size() * lifted);
    box.moveCenter(dragged->place);
    paintArt(painter, context.palette.look(dragged->piece), box, context.theme);
}

void BoardPainter::addPieceNumbers(const PaintContext& context) {
    constexpr double leastPiecePixels = 40;
    for (const auto& [element, number] : context.overlay.pieceNumbers) {
        const QRectF box = rectOf(context.board, {element});
        const Stack& stack = context.board.stack(element);
        if (stack.empty() || isMoving(context, element, stack.back()) ||
            box.width() * context.scale < leastPiecePixels) {
            continue;
        }
        const QPointF corner = box.center() + QPointF(-0.3, -0.16) * box.width();
        labels_.add({.text = QString::number(number),
                     .rank = Label::Rank::Number,
                     .colour = context.theme.text,
                     .anchors = {QRectF(corner, QSizeF(0, 0))},
                     .isInscribed = true});
    }
}

}  // namespace gadgetry
