#pragma once

#include <memory>

#include <QEvent>
#include <QTimer>
#include <QToolButton>
#include <QVariantAnimation>

#include "widgets/canvas/beam_tracer.hpp"
#include "widgets/canvas/board_painter.hpp"
#include "widgets/canvas/board_view.hpp"
#include "widgets/canvas/canvas_tool.hpp"
#include "widgets/canvas/schematic_painter.hpp"

namespace gadgetry {

/// Shows any drawn board, with zoom, pan and a minimap.
class Canvas : public BoardView {
    Q_OBJECT

public:
    explicit Canvas(QWidget* parent = nullptr);

    /// The tool must outlive the canvas, or be replaced first.
    void setTool(CanvasTool* tool);
    /// Another tool takes the mouse until this is called with null.
    void lendMouseTo(CanvasTool* tool);

    /// Without a tool, this is asked when a drag begins on an element. The piece that it gives
    /// follows the pointer until it is `dropped`. With none, the drag pans.
    void setGrabber(std::function<std::optional<Piece>(ElementId)> grab) {
        grab_ = std::move(grab);
    }

    /// For a piece that is dragged in from another widget.
    void dragPiece(const Piece& piece, ElementId from, QPointF position);
    void dropPiece(QPointF position);

    /// The keyboard's cursor, which appears when it is first used.
    void moveCursor(QPoint steps);
    void clickCursor();
    void holdOrReleaseCursor();

    /// Frames this board and not the shown one, so that the view holds still while a board grows.
    void frameLike(const Board& finished);
    /// Frames these elements as they lie now, or the whole board if there are none.
    void frameOn(const Selection& elements);

    /// Keeps so much of the scene in view round the board.
    void setMargin(double margin) { margin_ = margin; }

    /// To be called when all of the board has moved so far in the scene.
    void followShift(QPointF shift);
    /// For a thumbnail: no buttons, and no response to the mouse.
    void makePassive();

    /// For a pane so small that they would cover the board. The wheel still zooms.
    void hideButtons() { buttons_->hide(); }

    /// A thumbnail keeps the whole board in view, and a click on it asks for it to be enlarged.
    void setThumbnail(bool isThumbnail);

    /// Whether the schematic's parts are closed, so that the pieces cannot be seen.
    bool showsSchematic() const;

    /// That, with the whole board in view.
    bool isOverview() const { return fitted_ && showsSchematic(); }

    void setEmptyText(const QString& text) { emptyText_ = text; }

    /// The board's palette, or its other look if the user has switched to that.
    const Palette* shownPalette() const;

    void fit();
    void zoomIn();
    void zoomOut();
    void lookAt(QPointF centre, double scale);
    /// Glides to where the area can be read, showing as much else as it can.
    void focusOn(const Area& area);
    void reveal(ElementId element) override;

    /// Keeps the view where it is even if the board's size changes.
    void holdStill() { fitted_ = false; }

    /// All that there is to see.
    QRectF frame() const;
    /// What `fit` shows: where play happens, if the rest is only weights, or else the same.
    QRectF subject() const;
    /// What is in view, in the board's own coordinates. Nothing while that is the whole board.
    std::optional<Area> zoom() const;
    void setZoom(const Area& area);
    QRectF minimapRect() const;

    double scale() const { return camera_.scale; }

    QPointF toScene(QPointF position) const;
    QPointF toWidget(QPointF point) const;
    QRectF placeOf(ElementId element) const override;

    /// Shows the change that has just been made to the board.
    void animate(const Patch& change, int milliseconds);
    void refresh() override;

signals:
    void toolPressed();
    void enlargeRequested();
    /// Without an element if the piece was let go beside the board.
    void dropped(gadgetry::ElementId from, std::optional<gadgetry::ElementId> to);
    /// The right button was clicked, and not dragged. `place` is on the screen.
    void menuRequested(std::optional<gadgetry::ElementId> element, QPoint place);
    void pickRequested(gadgetry::ElementId element);

protected:
    std::optional<ElementId> elementAt(QPointF position) const override;
    std::optional<ElementId> pointedAt(QPointF position) const override;
    void boardReplaced() override;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Camera {
        QPointF centre;
        double scale = 1;
    };
    enum class Drag : std::uint8_t { None, Tool, Undecided, MenuOrPan, Piece, Pan, Minimap };

    void placeButtons();
    Camera fitting(const QRectF& box) const;
    /// Not at a scale where the schematic is half faded.
    Camera fittingSubject() const;
    QRectF steadyBounds(const QRectF& now) const;
    OpeningScales openingScales() const;
    /// The buttons and the legend, in this widget.
    QList<QRectF> controls() const;
    std::vector<std::pair<const Sighting*, QRectF>> legendEntries() const;
    const Schematic::Shape* closedPartAt(QPointF position) const;
    bool zoomsInOnClick() const;
    void zoomIntoSchematic(QPointF position);
    void showWiresOf(std::optional<ElementId> element);
    Camera confined(Camera camera) const;
    void glideTo(Camera target);
    void zoomAbout(QPointF position, double factor);
    Pointer pointerOf(const QMouseEvent& event) const;

    QRectF visibleScene() const { return {toScene({0, 0}), toScene(QPointF(width(), height()))}; }

    void paintMinimap(QPainter& painter);
    void paintLegend(QPainter& painter);
    void paintCursor(QPainter& painter) const;
    void sendFromCursor(QEvent::Type type);
    void useTool();
    void beginDrag();
    /// The part of an element that play means.
    std::optional<ElementId> playedAt(QPointF position) const;
    void followMinimap(QPointF position);

    std::unique_ptr<BoardPainter> painter_;
    /// The one in use is the borrower, or else the canvas's own.
    CanvasTool* tool_ = nullptr;
    CanvasTool* ownTool_ = nullptr;
    CanvasTool* borrower_ = nullptr;
    std::function<std::optional<Piece>(ElementId)> grab_;
    BeamTracer beams_;
    double margin_ = 0;
    std::optional<QPointF> cursor_;
    bool cursorHeld_ = false;
    QWidget* buttons_;
    QToolButton* otherLook_ = nullptr;
    QToolButton* coordinates_ = nullptr;
    QString emptyText_;
    std::optional<QRectF> fixedFrame_;
    QRectF bounds_;

    /// What the camera last went to, which the minimap keeps clear of.
    QRectF focus_;
    /// The room that the legend has ever needed on this board, so that the view holds still.
    QRectF legendRoom_;
    bool isThumbnail_ = false;
    Camera camera_;
    Camera glideFrom_;
    Camera glideTarget_;
    /// The whole board stays in view through resizes, until the user moves the camera.
    bool fitted_ = true;
    QVariantAnimation glide_;
    QVariantAnimation motion_;

    Drag drag_ = Drag::None;
    QPointF lastPosition_;
    QImage minimap_;
    QTimer minimapTimer_;
};

}  // namespace gadgetry
