#pragma once

#include "core/board/edit/grid_edits.hpp"
#include "widgets/canvas/board_painter.hpp"

namespace gadgetry {

QColor colourOf(const GroundEntry& ground, const Theme& theme);

class GridPainter final : public BoardPainter {
public:
    static constexpr double cellSize = 40;

    static Cell cellAt(QPointF point);
    static QRectF rectOf(CellBox box);

    QRectF bounds(const Board& board) const override { return rectOf(CellBox{{}, board.extent()}); }

    QRectF rectOf(const Board& board, Run run) const override;
    QRectF rectOf(const Area& area) const override;
    std::optional<ElementId> elementAt(const Board& board, QPointF point,
                                       double scale) const override;

    double sceneUnit() const override { return cellSize; }

    double scaleForPieces() const override { return 11 / cellSize; }

    QPointF stepFrom(QPointF point, QPoint steps) const override {
        return rectOf(CellBox{cellAt(point) + Cell{steps.x(), steps.y()}, {1, 1}}).center();
    }

protected:
    void paintBoard(QPainter& painter, const PaintContext& context) override;
    void trace(QPainter& painter, const PaintContext& context, Run run) const override;

private:
    static void paintAsPixels(QPainter& painter, const PaintContext& context, CellBox cells);
    static void paintGround(QPainter& painter, const PaintContext& context, CellBox cells);
    void paintSurfaces(QPainter& painter, const PaintContext& context, CellBox cells);
    static void paintBeams(QPainter& painter, const PaintContext& context);
    void paintPieces(QPainter& painter, const PaintContext& context, CellBox cells);
    void addLabel(const PaintContext& context, Cell cell, const std::string& text);
};

}  // namespace gadgetry
