#pragma once

#include <memory>
#include <optional>

#include <QPainter>

#include "widgets/canvas/label_placer.hpp"
#include "widgets/canvas/overlay.hpp"
#include "widgets/canvas/paint_context.hpp"
#include "widgets/common/art.hpp"

namespace gadgetry {

/// Paints one kind of board, for the screen and for export. A subclass knows the geometry, and
/// this class draws the overlay with it.
class BoardPainter {
public:
    static std::unique_ptr<BoardPainter> forKind(BoardKind kind);
    virtual ~BoardPainter() = default;

    void paint(QPainter& painter, const PaintContext& context);

    virtual QRectF bounds(const Board& board) const = 0;
    /// Empty for what the board does not hold.
    virtual QRectF rectOf(const Board& board, Run run) const = 0;
    virtual QRectF rectOf(const Area& area) const = 0;
    virtual std::optional<ElementId> elementAt(const Board& board, QPointF point,
                                               double scale) const = 0;

    /// Scene units for one of the board's own.
    virtual double sceneUnit() const { return 1; }

    /// With no margin, and never empty.
    QRectF sceneRectOf(const Area& area) const {
        const QRectF box(QPointF(area.low.x, area.low.y) * sceneUnit(),
                         QPointF(area.high.x, area.high.y) * sceneUnit());
        return {box.topLeft(), box.size().expandedTo({1, 1})};
    }

    /// From this scale on, pieces can be told apart.
    virtual double scaleForPieces() const = 0;

    /// Where the keyboard's cursor is after so many steps.
    virtual QPointF stepFrom(QPointF point, QPoint steps) const {
        constexpr int stride = 20;
        return (point / stride).toPoint() * stride + steps * stride;
    }

    QRectF reachOf(const Annotation& annotation) const;
    /// With room for the ports' arrows and names. The whole board if none of the elements is on it.
    QRectF frameOf(const Board& board, const Selection& elements) const;

    /// The part of an element that a click in play means.
    virtual ElementId partAt(const Board& /*board*/, ElementId element, QPointF /*point*/) const {
        return element;
    }

protected:
    virtual void paintBoard(QPainter& painter, const PaintContext& context) = 0;
    /// Draws round the elements with the painter's pen and brush.
    virtual void trace(QPainter& painter, const PaintContext& context, Run run) const = 0;

    /// Whether a dot is enough to offer the cell as a target.
    virtual bool isBare(const PaintContext& /*context*/, Cell /*cell*/) const { return true; }

    virtual QRectF pieceBox(const QRectF& element) const { return element; }

    /// Where a mark or a port's name goes.
    virtual QPointF cornerOf(const PaintContext& context, ElementId element) const {
        return rectOf(context.board, {element}).topRight();
    }

    LabelPlacer& labels() { return labels_; }

    static bool isMoving(const PaintContext& context, ElementId element, const Piece& piece);
    /// Centred, one image pixel to one device pixel, which is the raster engine's fast path.
    static void paintUnscaled(QPainter& painter, QPointF centre, const QImage& image);
    void paintPiece(QPainter& painter, const PaintContext& context, const Look& look,
                    const QRectF& place);

    /// The same for a drawing that labels may cover.
    void paintArtAt(QPainter& painter, const PaintContext& context, const Look& look,
                    const QRectF& box);

private:
    void paintFrame(QPainter& painter, const PaintContext& context) const;
    void paintSpotlight(QPainter& painter, const PaintContext& context) const;
    void paintWires(QPainter& painter, const PaintContext& context) const;
    void paintHighlights(QPainter& painter, const PaintContext& context) const;
    void paintTargets(QPainter& painter, const PaintContext& context) const;
    void paintStretchTarget(QPainter& painter, const PaintContext& context, const Target& target,
                            const QRectF& box) const;
    void paintSteps(QPainter& painter, const PaintContext& context) const;
    void paintFreeRegion(QPainter& painter, const PaintContext& context) const;
    static bool isNamedByAPiece(const Board& board, const Port& port);
    void paintPorts(QPainter& painter, const PaintContext& context);
    /// Of closed ones, which the schematic paints, only the ports.
    void paintParts(QPainter& painter, const PaintContext& context, bool areClosed);
    void addPortsOfPart(const PaintContext& context, const StampedPart& part, const QRectF& box,
                        const QColor& colour);
    void paintLastMove(QPainter& painter, const PaintContext& context) const;
    void paintDragged(QPainter& painter, const PaintContext& context) const;
    void addPieceNumbers(const PaintContext& context);
    void paintMotions(QPainter& painter, const PaintContext& context);
    void paintDimmed(QPainter& painter, const PaintContext& context) const;
    void paintPortArrows(QPainter& painter, const PaintContext& context);
    void paintTrails(QPainter& painter, const PaintContext& context);
    void paintAnnotations(QPainter& painter, const PaintContext& context);
    /// Where the token is, on its way if it is moving.
    std::optional<QPointF> placeOfToken(const PaintContext& context) const;

    SpriteCache sprites_;
    LabelPlacer labels_;
};

}  // namespace gadgetry
