#pragma once

#include "widgets/canvas/board_painter.hpp"
#include "widgets/canvas/hex_sprites.hpp"

namespace gadgetry {

class HexPainter final : public BoardPainter {
public:
    /// From the centre of a hex to that of its neighbour.
    static constexpr double pitch = 48;

    static Cell cellAt(QPointF point);
    static QPointF centreOf(Cell cell);
    /// The square that the cell's hexagon touches with its top and bottom.
    static QRectF boxOf(Cell cell);

    QRectF bounds(const Board& board) const override;
    QRectF rectOf(const Board& board, Run run) const override;
    QRectF rectOf(const Area& area) const override;
    std::optional<ElementId> elementAt(const Board& board, QPointF point,
                                       double scale) const override;

    double sceneUnit() const override { return pitch; }

    double scaleForPieces() const override { return 12 / pitch; }

    /// Up and down go in a zigzag.
    QPointF stepFrom(QPointF point, QPoint steps) const override {
        const Cell cell = cellAt(point);
        const int drift = (cell.y >> 1) - ((cell.y + steps.y()) >> 1);
        return centreOf(cell + Cell{steps.x() + drift, steps.y()});
    }

protected:
    void paintBoard(QPainter& painter, const PaintContext& context) override;
    void trace(QPainter& painter, const PaintContext& context, Run run) const override;
    QPointF cornerOf(const PaintContext& context, ElementId element) const override;
    bool isBare(const PaintContext& context, Cell cell) const override;

private:
    void paintAsBricks(QPainter& painter, const PaintContext& context,
                       const std::vector<Run>& rows);
    void paintGround(QPainter& painter, const PaintContext& context, const std::vector<Run>& rows);
    void paintStack(QPainter& painter, const PaintContext& context, Cell cell, const Stack& stack);
    void paintSightings(QPainter& painter, const PaintContext& context);
    void addCoordinates(const PaintContext& context, const std::vector<Run>& rows);
    /// Between `beginStamping` and the painter's `restore`.
    static void beginStamping(QPainter& painter, const PaintContext& context);
    void stamp(QPainter& painter, const PaintContext& context, const HexPicture& picture,
               const QRectF& box);

    HexSprites sprites_;
    /// From the scene to the device's pixels, in this frame.
    QTransform toPixels_;
};

}  // namespace gadgetry
