#include "widgets/canvas/board_painter.hpp"

#include <algorithm>

#include <QPainterPath>

#include "widgets/canvas/graph_painter.hpp"
#include "widgets/canvas/grid_painter.hpp"
#include "widgets/canvas/hex_painter.hpp"
#include "widgets/canvas/marks.hpp"
#include "widgets/canvas/schematic_painter.hpp"
#include "widgets/common/editable_figure.hpp"

namespace gadgetry {
namespace {

/// More antialiased shapes than this would not fit in a frame.
constexpr std::size_t mostSmoothShapes = 300;

QRectF posedIn(const QRectF& place, const Look& look) {
    QRectF box({}, place.size() * look.size);
    box.moveCenter(place.center() - QPointF(0, look.rise * place.height()));
    return box;
}

}  // namespace

std::unique_ptr<BoardPainter> BoardPainter::forKind(BoardKind kind) {
    if (kind == BoardKind::Graph) {
        return std::make_unique<GraphPainter>();
    }
    if (kind == BoardKind::Hex) {
        return std::make_unique<HexPainter>();
    }
    return std::make_unique<GridPainter>();
}

void BoardPainter::paint(QPainter& painter, const PaintContext& context) {
    if (EditableFigure* figure = EditableFigure::behind(painter)) {
        figure->beginBoard(sceneUnit());
    }
    labels_.begin(context.visible, context.scale);
    SchematicPainter schematic(painter, context, {sceneUnit(), scaleForPieces()}, labels_);
    if (!schematic.hidesBoard()) {
        painter.save();
        paintBoard(painter, context);
        painter.restore();
    }
    if (schematic.hidesPieces()) {
        labels_.begin(context.visible, context.scale);
    }
    if (context.overlay.hidesSurroundings && context.overlay.spotlight) {
        labels_.keepWithin(rectOf(*context.overlay.spotlight));
    }
    for (const QRectF& box : context.covered) {
        labels_.reserve(box);
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    nameStyle(painter, "highlight");
    paintDimmed(painter, context);
    paintLastMove(painter, context);
    paintMotions(painter, context);
    schematic.paintVeil();
    paintFreeRegion(painter, context);
    paintWires(painter, context);
    paintHighlights(painter, context);
    nameStyle(painter, "outline");
    schematic.paint(placeOfToken(context));
    paintParts(painter, context, schematic.hidesPieces());
    if (!schematic.hidesPieces()) {
        addPieceNumbers(context);
    }
    paintFrame(painter, context);
    nameStyle(painter, "highlight");
    paintSpotlight(painter, context);
    paintPorts(painter, context);
    if (!schematic.hidesPieces()) {
        paintTargets(painter, context);
    }
    nameStyle(painter, "arrow");
    paintSteps(painter, context);
    paintPortArrows(painter, context);
    paintTrails(painter, context);
    paintAnnotations(painter, context);
    if (context.omitted.badges && !schematic.hidesPieces()) {
        labels_.drop(Label::Rank::Port);
        labels_.drop(Label::Rank::Part);
    }
    if (context.omitted.numbers) {
        labels_.drop(Label::Rank::Number);
    }
    labels_.paint(painter, context.theme);
    paintDragged(painter, context);
    painter.restore();
}

std::optional<QPointF> BoardPainter::placeOfToken(const PaintContext& context) const {
    const Overlay& overlay = context.overlay;
    const QRectF box = overlay.token ? rectOf(context.board, {*overlay.token}) : QRectF();
    if (box.isEmpty()) {
        return std::nullopt;
    }
    const auto motion = std::ranges::find(overlay.motions, overlay.token, &Patch::Motion::to);
    if (motion == overlay.motions.end()) {
        return box.center();
    }
    const QPointF from = rectOf(context.board, {motion->from}).center();
    return from + (box.center() - from) * overlay.motionProgress;
}

bool BoardPainter::isMoving(const PaintContext& context, ElementId element, const Piece& piece) {
    if (const std::optional<DraggedPiece>& dragged = context.overlay.dragged;
        dragged && dragged->from == element && dragged->piece == piece) {
        return true;
    }
    return std::ranges::any_of(context.overlay.motions, [&](const Patch::Motion& motion) {
        return motion.to == element && motion.piece == piece;
    });
}

void BoardPainter::paintPiece(QPainter& painter, const PaintContext& context, const Look& look,
                              const QRectF& place) {
    const QRectF box = posedIn(place, look);
    labels_.avoidPiece(box - QMarginsF(1, 1, 1, 1) * box.width() / 9);
    paintArtAt(painter, context, look, box);
}

void BoardPainter::paintArtAt(QPainter& painter, const PaintContext& context, const Look& look,
                              const QRectF& box) {
    if (context.vectors) {
        paintArt(painter, look, box, context.theme);
        return;
    }
    const double pixels = box.width() * context.scale * painter.device()->devicePixelRatioF();
    paintUnscaled(painter, box.center(),
                  sprites_.sprite(look, std::max(1, qRound(pixels)), context.theme));
}

void BoardPainter::paintUnscaled(QPainter& painter, QPointF centre, const QImage& image) {
    const double ratio = painter.device()->devicePixelRatioF();
    const QTransform transform = painter.worldTransform();
    painter.setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    painter.drawImage((transform.map(centre) * ratio - QRectF(image.rect()).center()).toPoint(),
                      image);
    painter.setWorldTransform(transform);
}

void BoardPainter::paintMotions(QPainter& painter, const PaintContext& context) {
    for (const Patch::Motion& motion : context.overlay.motions) {
        const QRectF to = rectOf(context.board, {motion.to});
        const QPointF behind = (rectOf(context.board, {motion.from}).center() - to.center()) *
                               (1 - context.overlay.motionProgress);
        const Look look =
            context.palette.lookIn(context.board, context.board.stack(motion.to), motion.piece);
        paintArt(painter, look, posedIn(pieceBox(to), look).translated(behind), context.theme);
    }
}

void BoardPainter::paintFreeRegion(QPainter& painter, const PaintContext& context) const {
    QPen pen = screenPen(context.theme.warning, 1.5, context);
    pen.setStyle(Qt::DotLine);
    painter.setPen(pen);
    painter.setBrush(faded(context.theme.glow, 0.22));
    for (const ElementId element : context.overlay.free) {
        if (!holdsElement(context.board, element)) {
            continue;
        }
        // A grid traces a bare cell with no outline, and a tint alone is lost on a wall.
        if (context.board.kind() == BoardKind::Grid) {
            painter.drawRoundedRect(rectOf(context.board, {element}).adjusted(2, 2, -2, -2), 4, 4);
        } else {
            trace(painter, context, {element});
        }
    }
}

bool BoardPainter::isNamedByAPiece(const Board& board, const Port& port) {
    return port.at.kind != ElementKind::Node &&
           std::ranges::count(board.stack(port.at), port.name, &Piece::name) > 0;
}

void BoardPainter::paintPorts(QPainter& painter, const PaintContext& context) {
    for (const Port& port : context.overlay.ports) {
        if (!holdsElement(context.board, port.at)) {
            continue;
        }
        const QRectF box = rectOf(context.board, {port.at});
        const bool bare = context.board.stack(port.at).empty() && port.at.kind != ElementKind::Edge;
        painter.setPen(screenPen(context.theme.accent, 2.5, context));
        painter.setBrush(faded(context.theme.accent, 0.18));
        trace(painter, context, {port.at});
        if (context.scale >= 0.6 && isNamedByAPiece(context.board, port)) {
            continue;
        }
        std::vector sides = {Label::Side::Above, Label::Side::Below,   Label::Side::Left,
                             Label::Side::Right, Label::Side::Corners, Label::Side::Farther};
        if (bare) {
            sides.insert(sides.begin(), Label::Side::On);
        }
        labels_.add({QString::fromStdString(port.name),
                     Label::Rank::Port,
                     Label::Style::Tag,
                     context.theme.accent,
                     textPixels(12, 13, context),
                     {box},
                     sides,
                     bare});
    }
}

void BoardPainter::paintFrame(QPainter& painter, const PaintContext& context) const {
    if (context.overlay.frame && !context.omitted.outlines) {
        painter.setPen(screenPen(context.theme.tint(Tint(4)), 1.5, context));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(rectOf(*context.overlay.frame), 12, 12);
    }
}

void BoardPainter::paintSpotlight(QPainter& painter, const PaintContext& context) const {
    if (!context.overlay.spotlight) {
        return;
    }
    const QRectF box = rectOf(*context.overlay.spotlight);
    const double tagRoom = context.overlay.hidesSurroundings ? 0 : 12 / context.scale;
    const QRectF clear = box.adjusted(0, -tagRoom, 0, 0).intersected(context.visible);
    // A little more, or a sliver of the board would show along the edge of a vector picture.
    const QRectF all = context.visible + QMarginsF(2, 2, 2, 2) / context.scale;
    const QColor veil =
        faded(context.theme.canvas, context.overlay.hidesSurroundings ? 0.93 : 0.55);
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (clear.isEmpty()) {
        painter.fillRect(all, veil);
    } else {
        painter.fillRect(QRectF(all.topLeft(), QPointF(all.right(), clear.top())), veil);
        painter.fillRect(QRectF(QPointF(all.left(), clear.bottom()), all.bottomRight()), veil);
        painter.fillRect(QRectF(QPointF(all.left(), clear.top()), clear.bottomLeft()), veil);
        painter.fillRect(QRectF(clear.topRight(), QPointF(all.right(), clear.bottom())), veil);
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void BoardPainter::paintWires(QPainter& painter, const PaintContext& context) const {
    painter.setBrush(Qt::NoBrush);
    std::vector<Wire> wires = context.overlay.wires;
    wires.insert(wires.end(), context.overlay.pointedWires.begin(),
                 context.overlay.pointedWires.end());
    for (const Wire& wire : wires) {
        const QPointF from = rectOf(context.board, {wire.source}).center();
        const QPointF to = rectOf(context.board, {wire.target}).center();
        const QPointF along = to - from;
        QPainterPath path(from);
        path.quadTo((from + to) / 2 + QPointF(along.y(), -along.x()) * 0.18, to);
        const bool first = wire.kind == LinkKind(0);
        QPen pen =
            screenPen(faded(first ? context.theme.good : context.theme.bad, 0.85), 2, context);
        pen.setStyle(first ? Qt::SolidLine : Qt::DashLine);
        painter.setPen(pen);
        painter.drawPath(path);
    }
    painter.setPen(screenPen(context.theme.glow, 3, context));
    for (const Wire& wire : context.overlay.pointedWires) {
        trace(painter, context, {wire.source});
        trace(painter, context, {wire.target});
    }
}

void BoardPainter::paintHighlights(QPainter& painter, const PaintContext& context) const {
    const Overlay& overlay = context.overlay;
    const auto use = [&](const QColor& colour, double fill, std::size_t count) {
        const bool crowded = count > mostSmoothShapes;
        painter.setRenderHint(QPainter::Antialiasing, !crowded);
        painter.setPen(crowded ? QPen(colour, 0) : screenPen(colour, 2.5, context));
        painter.setBrush(faded(colour, fill));
    };
    use(context.theme.glow, 0.3, overlay.emphasised.size());
    for (const Run& run : overlay.emphasised) {
        trace(painter, context, run);
    }
    // Pieces that can be told apart keep their colours.
    use(context.theme.glow, context.scale < scaleForPieces() ? 0.35 : 0.14, overlay.lit.size());
    for (const Run& run : overlay.lit) {
        trace(painter, context, run);
    }
    use(context.theme.accent, 0.2, overlay.selection.size());
    for (const ElementId element : overlay.selection) {
        trace(painter, context, {element});
    }
    use(context.theme.bad, 0.15, overlay.witness.size());
    for (const ElementId element : overlay.witness) {
        trace(painter, context, {element});
    }
    for (const Diagnostic& problem : overlay.problems) {
        use(problem.severity == Severity::Error ? context.theme.bad : context.theme.warning, 0.18,
            overlay.problems.size());
        for (const ElementId element : problem.elements) {
            trace(painter, context, {element});
        }
    }
    use(context.theme.glow, 0.45, overlay.hint.size());
    for (const ElementId element : overlay.hint) {
        trace(painter, context, {element});
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

/// Nearly every stretch can be chosen, so only what is known of it is shown, and only a win stands
/// out.
void BoardPainter::paintStretchTarget(QPainter& painter, const PaintContext& context,
                                      const Target& target, const QRectF& box) const {
    constexpr double leastMarkPixels = 9;
    const bool won = target.mark == MoveMark::Won;
    if (won) {
        painter.setPen(screenPen(context.theme.good, 2.5, context));
        trace(painter, context, {target.element});
    }
    QRectF mark({}, box.size() * (won ? 1.2 : 0.75));
    if (won && box.width() > 16) {
        mark.setSize(mark.size().expandedTo(QSizeF(15, 15) / context.scale));
    }
    mark.moveCenter(box.center());
    if (mark.width() * context.scale >= leastMarkPixels) {
        paintMark(painter, target.mark, mark, context.theme);
    } else if (target.mark == MoveMark::Lost) {
        painter.setPen(screenPen(faded(context.theme.bad, 0.6), 1, context));
        trace(painter, context, {target.element});
    }
}

void BoardPainter::paintSteps(QPainter& painter, const PaintContext& context) const {
    for (const auto& [from, to] : context.overlay.steps) {
        const QLineF step(rectOf(context.board, {from}).center(),
                          rectOf(context.board, {to}).center());
        const double barb = 12 / context.scale;
        painter.setPen(screenPen(context.theme.accent, 4, context));
        painter.drawLine(step);
        for (const double turn : {150.0, -150.0}) {
            painter.drawLine(QLineF::fromPolar(barb, step.angle() + turn).translated(step.p2()));
        }
    }
}

void BoardPainter::paintTargets(QPainter& painter, const PaintContext& context) const {
    for (const Target& target : context.overlay.targets) {
        const QRectF box = rectOf(context.board, {target.element});
        if (!box.intersects(context.visible)) {
            continue;
        }
        if (target.element.isAlongEdge() && !target.element.isInnerNode()) {
            paintStretchTarget(painter, context, target, box);
            continue;
        }
        const QColor colour = colourOf(target.mark, context.theme);
        if (target.element.kind == ElementKind::Cell && target.mark == MoveMark::Legal &&
            isBare(context, target.element.cell())) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(faded(colour, 0.45));
            painter.drawEllipse(box.center(), box.width() / 8, box.width() / 8);
            continue;
        }
        painter.setPen(screenPen(colour, 3, context));
        painter.setBrush(faded(colour, 0.12));
        trace(painter, context, {target.element});
        // On a table seen from afar, marks would hide the pieces.
        if (context.board.kind() == BoardKind::Hex && context.scale < scaleForPieces() &&
            target.mark != MoveMark::Won) {
            continue;
        }
        const double size = std::max(18.0, 16 / context.scale);
        const QPointF corner = cornerOf(context, target.element);
        paintMark(painter, target.mark,
                  QRectF(corner - QPointF(size / 4, size * 0.75), QSizeF(size, size)),
                  context.theme);
    }
}

}  // namespace gadgetry
