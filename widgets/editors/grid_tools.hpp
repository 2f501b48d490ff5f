#pragma once

#include <cstdint>
#include <functional>

#include "core/board/edit/grid_edits.hpp"
#include "widgets/canvas/canvas.hpp"
#include "widgets/canvas/canvas_tool.hpp"
#include "widgets/document/document_model.hpp"

namespace gadgetry {

/// Filling a huge board with pieces is never meant, and would stall the window.
inline constexpr std::size_t mostPiecesAtOnce = 20'000;

enum class Shape : std::uint8_t { Freehand, Line, Rectangle, Fill };

/// Brush, line, rectangle, fill and eraser. The first three make the board grow where they go past
/// its edge.
class PaintTool final : public CanvasTool {
public:
    PaintTool(DocumentModel& model, Canvas& canvas, Shape shape, std::function<Paint()> paint,
              QString name)
        : model_(model),
          canvas_(canvas),
          shape_(shape),
          paint_(std::move(paint)),
          name_(std::move(name)) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;

    void cancel() override;

    void move(const std::optional<Pointer>& pointer) override;
    void paint(QPainter& painter, double scale) const override;

private:
    bool grows() const;
    Cell cellNearBoard(QPointF point) const;
    void extendTo(Cell cell, bool filled);

    DocumentModel& model_;
    Canvas& canvas_;
    Shape shape_;
    std::function<Paint()> paint_;
    QString name_;
    Cell anchor_;
    Cell last_;
    bool hovering_ = false;
    bool isDrawing_ = false;
    /// All of the stroke so far, and the box that the board needs for it.
    std::vector<Cell> cells_;
    CellBox frame_;
};

/// Drags a wire between a piece that acts and one that is acted on, in either direction.
class WireTool final : public CanvasTool {
public:
    WireTool(DocumentModel& model, LinkKind kind, QString name)
        : model_(model), kind_(kind), name_(std::move(name)) {}

    void press(const Pointer& pointer) override;

    void drag(const Pointer& pointer) override { end_ = pointer.context; }

    void release(const Pointer& pointer) override;

    void cancel() override { start_.reset(); }

    void paint(QPainter& painter, double scale) const override;

private:
    DocumentModel& model_;
    LinkKind kind_;
    QString name_;
    std::optional<ElementId> start_;
    QPointF end_;
};

}  // namespace gadgetry
