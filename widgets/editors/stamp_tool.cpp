#include "widgets/editors/stamp_tool.hpp"

namespace gadgetry {

void StampTool::carry(Gadget fragment, QPointF pointer) {
    painter_ = BoardPainter::forKind(fragment.board.kind());
    carried_ = std::move(fragment);
    pointer_ = pointer;
}

void StampTool::reorient(Reorientation how) {
    if (carried_) {
        carried_ = reoriented(std::move(*carried_), how);
    }
}

void StampTool::move(const std::optional<Pointer>& pointer) {
    if (pointer) {
        pointer_ = pointer->context;
    }
}

void StampTool::release(const Pointer& pointer) {
    if (const std::optional<Gadget> fragment = std::exchange(carried_, std::nullopt)) {
        land_(*fragment, place_(fragment->board, pointer.context));
    }
}

void StampTool::paint(QPainter& painter, double scale) const {
    if (!carried_) {
        return;
    }
    const Board& board = carried_->board;
    painter.translate(place_(board, pointer_));
    painter.setPen(QPen(theme().accent, 2.5 / scale, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    if (board.kind() == BoardKind::Grid) {
        painter.drawRect(painter_->bounds(board));
    }
    painter.setOpacity(0.75);
    Overlay overlay;
    overlay.ports = carried_->design.ports;
    // Empty hexes would veil the pieces that the fragment is to go beside.
    painter_->paint(
        painter,
        {.board = board,
         .palette = carried_->game->descriptor().palette,
         .overlay = overlay,
         .theme = theme(),
         .visible = painter.worldTransform().inverted().mapRect(QRectF(painter.viewport())),
         .scale = scale,
         .omitted = {.grid = board.kind() == BoardKind::Hex}});
}

}  // namespace gadgetry
