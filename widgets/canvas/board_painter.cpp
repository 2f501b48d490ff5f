#include "widgets/canvas/board_painter.hpp"

#include <algorithm>

#include <QPainterPath>

#include "widgets/canvas/graph_painter.hpp"
#include "widgets/canvas/grid_painter.hpp"
#include "widgets/canvas/hex_painter.hpp"
#include "widgets/canvas/marks.hpp"
#include "widgets/canvas/tags.hpp"

namespace gadgetry {
namespace {

/// Below this scale pieces cannot be told apart, and gadgets are shown as labelled boxes.
constexpr double schematicScale = 0.25;

/// More antialiased shapes than this would not fit in a frame.
constexpr std::size_t mostSmoothShapes = 300;

QRectF posedIn(const QRectF& place, const Look& look) {
    QRectF box({}, place.size() * look.size);
    box.moveCenter(place.center() - QPointF(0, look.rise * place.height()));
    return box;
}

/// Four plain bars, for when there are too many frames to round and smooth.
void fillFrame(QPainter& painter, const QRectF& box, double width, const QColor& colour) {
    painter.fillRect(QRectF(box.left(), box.top(), box.width(), width), colour);
    painter.fillRect(QRectF(box.left(), box.bottom() - width, box.width(), width), colour);
    painter.fillRect(QRectF(box.left(), box.top(), width, box.height()), colour);
    painter.fillRect(QRectF(box.right() - width, box.top(), width, box.height()), colour);
}

}  // namespace

std::vector<Outline> outlinesOf(const std::vector<const Step*>& gadgets) {
    std::vector<Outline> outlines;
    for (const Step* step : gadgets) {
        if (step->area && step->gadget) {
            outlines.push_back({*step->area, *step->gadget});
        }
    }
    return outlines;
}

std::vector<Outline> outlinesIn(const Trace& trace) {
    std::vector<const Step*> steps;
    for (const Step& step : trace.steps()) {
        steps.push_back(&step);
    }
    return outlinesOf(steps);
}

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
    painter.save();
    paintBoard(painter, context);
    painter.restore();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintDimmed(painter, context);
    paintMotions(painter, context);
    paintOutlines(painter, context);
    paintSpotlight(painter, context);
    paintFreeRegion(painter, context);
    paintWires(painter, context);
    paintHighlights(painter, context);
    paintPorts(painter, context);
    paintTargets(painter, context);
    paintSteps(painter, context);
    paintTrails(painter, context, paintPortArrows(painter, context));
    paintAnnotations(painter, context);
    painter.restore();
}

bool BoardPainter::isMoving(const PaintContext& context, ElementId element, const Piece& piece) {
    return std::ranges::any_of(context.overlay.motions, [&](const Patch::Motion& motion) {
        return motion.to == element && motion.piece == piece;
    });
}

void BoardPainter::paintPiece(QPainter& painter, const PaintContext& context, const Look& look,
                              const QRectF& place) {
    const QRectF box = posedIn(place, look);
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

void BoardPainter::paintPorts(QPainter& painter, const PaintContext& context) const {
    for (const Port& port : context.overlay.ports) {
        if (!holdsElement(context.board, port.at)) {
            continue;
        }
        const QRectF box = rectOf(context.board, {port.at});
        const bool bare = port.at.kind == ElementKind::Cell && context.board.stack(port.at).empty();
        const auto node = context.board.nodes().find(port.at);
        painter.setPen(screenPen(context.theme.accent, 2.5, context));
        painter.setBrush(faded(context.theme.accent, 0.18));
        trace(painter, context, {port.at});
        const bool named =
            node != context.board.nodes().end()
                ? node->second.name == port.name
                : std::ranges::count(context.board.stack(port.at), port.name, &Piece::name) > 0;
        if (named && context.scale >= 0.6) {
            continue;
        }
        painter.save();
        painter.translate(bare ? box.center()
                               : QPointF(box.center().x(), box.top() - 6 / context.scale));
        painter.scale(1 / context.scale, 1 / context.scale);
        drawTag(painter, QString::fromStdString(port.name),
                std::clamp(qRound(context.scale * 18), 11, 17), context.theme.accent,
                context.theme);
        painter.restore();
    }
}

void BoardPainter::paintTag(QPainter& painter, const PaintContext& context, const QRectF& box,
                            const GadgetMark& mark) {
    const QString text = QString::fromStdString(mark.label);
    const int pixels = std::clamp(qRound(context.scale * 22), 12, 18);
    if (text.isEmpty() ||
        box.width() * context.scale < pixels * (0.6 * static_cast<double>(text.size()) + 0.9)) {
        return;
    }
    const QPointF centre =
        context.scale < schematicScale ? box.center() : QPointF(box.center().x(), box.top());
    const QColor colour = context.theme.tint(mark.tint);
    if (context.vectors) {
        painter.save();
        painter.translate(centre);
        painter.scale(1 / context.scale, 1 / context.scale);
        drawTag(painter, text, pixels, colour, context.theme);
        painter.restore();
        return;
    }
    constexpr std::size_t mostTagsKept = 5000;
    if (tags_.size() > mostTagsKept) {
        tags_.clear();
    }
    const double ratio = painter.device()->devicePixelRatioF();
    QImage& image = tags_[{mark.label, qRound(pixels * ratio), colour.rgb()}];
    if (image.isNull()) {
        image = QImage((tagSize(text, pixels) * ratio).toSize() + QSize(2, 2),
                       QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter onImage(&image);
        onImage.translate(QRectF(image.rect()).center());
        onImage.scale(ratio, ratio);
        drawTag(onImage, text, pixels, colour, context.theme);
    }
    paintUnscaled(painter, centre, image);
}

void BoardPainter::paintOutlines(QPainter& painter, const PaintContext& context) {
    constexpr std::size_t mostRoundedFrames = 24;
    std::vector<std::pair<QRectF, const GadgetMark*>> visible;
    for (const Outline& outline : context.overlay.outlines) {
        const QRectF box = rectOf(outline.area);
        if (box.intersects(context.visible)) {
            visible.emplace_back(box, &outline.mark);
        }
    }
    const bool schematic = context.scale < schematicScale;
    const bool onWalls = context.board.kind() == BoardKind::Grid;
    const bool rounded = visible.size() <= mostRoundedFrames;
    painter.setRenderHint(QPainter::Antialiasing, rounded);
    for (const auto& [box, mark] : visible) {
        const QColor colour = context.theme.tint(mark->tint);
        const QColor frame = onWalls && !context.theme.dark
                                 ? mixed(colour, Qt::white, 0.35)
                                 : mixed(context.theme.canvas, colour, 0.6);
        if (schematic && onWalls) {
            // A few boxes can let the corridors show through. Thousands must be quick to fill.
            const QColor fill = mixed(context.theme.floor, colour, 0.55);
            painter.fillRect(box, visible.size() <= mostSmoothShapes ? faded(fill, 0.4) : fill);
        } else if (rounded) {
            painter.setPen(screenPen(frame, 1.5, context));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(box, 12, 12);
        } else {
            fillFrame(painter, box, 1 / context.scale, frame);
        }
    }
    for (const auto& [box, mark] : visible) {
        paintTag(painter, context, box, *mark);
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void BoardPainter::paintSpotlight(QPainter& painter, const PaintContext& context) const {
    if (!context.overlay.spotlight) {
        return;
    }
    const QRectF box = rectOf(*context.overlay.spotlight);
    const double tagRoom = context.overlay.hidesSurroundings ? 0 : 12 / context.scale;
    const QRectF clear = box.adjusted(0, -tagRoom, 0, 0).intersected(context.visible);
    const QRectF all = context.visible;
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
    for (const Wire& wire : context.overlay.wires) {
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
    use(context.theme.glow, 0.35, overlay.lit.size());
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
        if (context.board.kind() == BoardKind::Hex && context.scale < schematicScale &&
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
