#include "widgets/editors/grid_tools.hpp"

#include <algorithm>

#include "core/base/limits.hpp"
#include "core/gadget/parts.hpp"
#include "widgets/canvas/grid_painter.hpp"

namespace gadgetry {
namespace {

/// A click farther from the board than this is a slip.
constexpr int farthestStart = 3;

std::vector<CellBox> boxesOfParts(const Document& document) {
    std::vector<CellBox> boxes(document.parts.size());
    std::ranges::transform(document.parts, boxes.begin(), boxOfPart);
    return boxes;
}

}  // namespace

bool PaintTool::grows() const {
    return shape_ != Shape::Fill && !std::holds_alternative<Eraser>(paint_());
}

/// The eraser goes one cell outside, so that it may leave the board without running along its edge.
Cell PaintTool::cellNearBoard(QPointF point) const {
    const int reach = grows() ? 100 : 1;
    const Cell cell = GridPainter::cellAt(point);
    const Extent extent = model_.board().extent();
    return {std::clamp(cell.x, -reach, extent.width - 1 + reach),
            std::clamp(cell.y, -reach, extent.height - 1 + reach)};
}

void PaintTool::press(const Pointer& pointer) {
    move(pointer);
    anchor_ = last_ = cellNearBoard(pointer.context);
    isDrawing_ = hovering_ || !grows();
    cells_.clear();
    if (isDrawing_) {
        extendTo(anchor_, false);
    }
}

void PaintTool::drag(const Pointer& pointer) {
    const Cell cell = cellNearBoard(pointer.context);
    if (isDrawing_ && shape_ != Shape::Fill && cell != last_) {
        extendTo(cell, pointer.modifiers.testFlag(Qt::ShiftModifier));
    }
}

/// The board grows only now, so that it holds still under the pointer.
void PaintTool::release(const Pointer& /*pointer*/) {
    std::vector<Cell> cells = std::exchange(cells_, {});
    const Extent extent = frame_.extent;
    if (cells.empty() || extent == model_.board().extent() || extent.cells() > limits::boardCells ||
        std::max(extent.width, extent.height) > limits::boardSide) {
        model_.endStroke(name_);
        return;
    }
    for (Cell& cell : cells) {
        cell = cell - frame_.corner;
    }
    Attachments moved = model_.attachments();
    model_.restroke([&](BoardEdit& edit) {
        reframeGrid(edit, model_.game(), moved, frame_);
        paintCells(edit, model_.palette(), cells, paint_());
    });
    model_.endStroke(name_, std::move(moved));
    canvas_.followShift(-GridPainter::rectOf(frame_).topLeft());
    hovering_ = false;
}

void PaintTool::cancel() {
    cells_.clear();
    model_.cancelStroke();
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
            cells = regionCells(model_.board(), cell, boxesOfParts(model_.document()));
            break;
    }
    last_ = cell;
    const Paint paint = paint_();
    const auto* piece = std::get_if<Piece>(&paint);
    const bool isSingle = piece != nullptr && model_.palette()[piece->kind].supply != Supply::Any;
    // A piece that exists once goes where the pointer is.
    if (isSingle) {
        cells = {cell};
    } else if (piece != nullptr) {
        cells.resize(std::min(cells.size(), mostPiecesAtOnce));
    }
    if (shape_ != Shape::Freehand || isSingle || cells_.empty()) {
        cells_.clear();
        frame_ = {{}, model_.board().extent()};
    }
    if (grows()) {
        cells_.insert(cells_.end(), cells.begin(), cells.end());
        frame_ = frame_.including(cell).including(isSingle ? cell : anchor_);
    }
    const auto change = [&](BoardEdit& edit) { paintCells(edit, model_.palette(), cells, paint); };
    if (shape_ == Shape::Freehand) {
        model_.stroke(change);
    } else {
        model_.restroke(change);
    }
}

void PaintTool::move(const std::optional<Pointer>& pointer) {
    hovering_ = false;
    if (pointer) {
        const int reach = grows() ? farthestStart : 0;
        const Extent extent = model_.board().extent();
        last_ = GridPainter::cellAt(pointer->context);
        hovering_ = CellBox{{-reach, -reach}, {extent.width + 2 * reach, extent.height + 2 * reach}}
                        .contains(last_);
    }
}

void PaintTool::paint(QPainter& painter, double scale) const {
    constexpr std::size_t mostCellsShown = 2000;
    if (!hovering_) {
        return;
    }
    const CellBox board{{}, model_.board().extent()};
    const CellBox frame = cells_.empty() ? board.including(last_) : frame_;
    if (frame != board) {
        painter.setPen(QPen(theme().accent, 1.5 / scale, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(GridPainter::rectOf(frame));
        for (const Cell cell : std::span(cells_).first(std::min(cells_.size(), mostCellsShown))) {
            if (!board.contains(cell)) {
                painter.fillRect(GridPainter::rectOf(CellBox{cell, {1, 1}}),
                                 mixed(theme().canvas, theme().accent, 0.4));
            }
        }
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
