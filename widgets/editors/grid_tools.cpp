#include "widgets/editors/grid_tools.hpp"

#include <algorithm>

#include "widgets/canvas/grid_painter.hpp"

namespace gadgetry {
namespace {

/// Filling a huge board with pieces is never meant, and would stall the window.
constexpr std::size_t mostPiecesAtOnce = 20'000;

/// One cell outside at most, so that a stroke may leave the board without running along its edge.
Cell nearBoard(QPointF point, Extent extent) {
    const Cell cell = GridPainter::cellAt(point);
    return {std::clamp(cell.x, -1, extent.width), std::clamp(cell.y, -1, extent.height)};
}

}  // namespace

void PaintTool::press(const Pointer& pointer) {
    anchor_ = last_ = nearBoard(pointer.context, model_.board().extent());
    extendTo(anchor_, false);
}

void PaintTool::drag(const Pointer& pointer) {
    const Cell cell = nearBoard(pointer.context, model_.board().extent());
    if (shape_ != Shape::Fill && cell != last_) {
        extendTo(cell, pointer.modifiers.testFlag(Qt::ShiftModifier));
    }
}

void PaintTool::release(const Pointer& /*pointer*/) {
    model_.endStroke(name_);
}

void PaintTool::extendTo(Cell cell, bool filled) {
    std::vector<Cell> cells;
    switch (shape_) {
        case Shape::Freehand:
            cells = lineCells(last_, cell);
            break;
        case Shape::Line:
            cells = lineCells(anchor_, cell);
            break;
        case Shape::Rectangle:
            cells = (filled ? boxCells : outlineCells)(CellBox::spanning(anchor_, cell));
            break;
        case Shape::Fill:
            cells = regionCells(model_.board(), cell);
            break;
    }
    last_ = cell;
    const Paint paint = paint_();
    if (const auto* piece = std::get_if<Piece>(&paint)) {
        // A piece that exists once goes where the pointer is.
        if (model_.palette()[piece->kind].supply != Supply::Any) {
            cells = {cell};
        }
        cells.resize(std::min(cells.size(), mostPiecesAtOnce));
    }
    const auto change = [&](BoardEdit& edit) { paintCells(edit, model_.palette(), cells, paint); };
    if (shape_ == Shape::Freehand) {
        model_.stroke(change);
    } else {
        model_.restroke(change);
    }
}

void PaintTool::move(const std::optional<Pointer>& pointer) {
    hovering_ = pointer && pointer->element;
    if (pointer) {
        last_ = GridPainter::cellAt(pointer->context);
    }
}

void PaintTool::paint(QPainter& painter, double scale) const {
    if (!hovering_) {
        return;
    }
    painter.setPen(QPen(theme().accent, 2 / scale));
    painter.setBrush(faded(theme().accent, 0.15));
    painter.drawRect(GridPainter::rectOf(CellBox{last_, {1, 1}}));
}

void WireTool::press(const Pointer& pointer) {
    end_ = pointer.context;
    const bool wirable =
        pointer.element &&
        (linkSourceAt(model_.board(), model_.palette(), *pointer.element) != nullptr ||
         linkTargetAt(model_.board(), model_.palette(), *pointer.element) != nullptr);
    start_ = wirable ? pointer.element : std::nullopt;
}

void WireTool::release(const Pointer& pointer) {
    const std::optional<ElementId> start = std::exchange(start_, std::nullopt);
    if (!start || !pointer.element) {
        return;
    }
    ElementId source = *start;
    ElementId target = *pointer.element;
    if (linkSourceAt(model_.board(), model_.palette(), source) == nullptr) {
        std::swap(source, target);
    }
    model_.edit(
        name_, [&](BoardEdit& edit) { toggleLink(edit, model_.palette(), source, target, kind_); });
}

void WireTool::paint(QPainter& painter, double scale) const {
    if (!start_) {
        return;
    }
    painter.setPen(QPen(kind_ == LinkKind(0) ? theme().good : theme().bad, 3 / scale, Qt::SolidLine,
                        Qt::RoundCap));
    painter.drawLine(GridPainter::rectOf(CellBox{start_->cell(), {1, 1}}).center(), end_);
}

}  // namespace gadgetry
