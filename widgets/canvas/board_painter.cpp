#include "widgets/canvas/board_painter.hpp"

#include <algorithm>

#include <QPainterPath>

#include "widgets/canvas/graph_painter.hpp"
#include "widgets/canvas/grid_painter.hpp"
#include "widgets/canvas/hex_painter.hpp"
#include "widgets/canvas/marks.hpp"

namespace gadgetry {
namespace {

/// Below this scale pieces cannot be told apart, and gadgets are shown as labelled boxes.
constexpr double schematicScale = 0.25;

/// More antialiased shapes than this would not fit in a frame.
constexpr std::size_t mostSmoothShapes = 300;

QPen screenPen(const QColor& colour, double pixels, const Scene& scene) {
    return {colour, pixels / scene.scale, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QSizeF tagSize(const QString& text, int pixels) {
    return {QFontMetricsF(boardFont(pixels, QFont::Bold)).horizontalAdvance(text) + pixels,
            1.4 * pixels};
}

/// Centred on the origin, in screen pixels.
void drawTag(QPainter& painter, const QString& text, int pixels, const QColor& fill,
             const Theme& theme) {
    QRectF box({}, tagSize(text, pixels));
    box.moveCenter({});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(boardFont(pixels, QFont::Bold));
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(box, 0.7 * pixels, 0.7 * pixels);
    painter.setPen(theme.onAccent);
    painter.drawText(box, Qt::AlignCenter, text);
}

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

std::unique_ptr<BoardPainter> BoardPainter::forKind(BoardKind kind) {
    if (kind == BoardKind::Graph) {
        return std::make_unique<GraphPainter>();
    }
    if (kind == BoardKind::Hex) {
        return std::make_unique<HexPainter>();
    }
    return std::make_unique<GridPainter>();
}

void BoardPainter::paint(QPainter& painter, const Scene& scene) {
    painter.save();
    paintBoard(painter, scene);
    painter.restore();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintMotions(painter, scene);
    paintOutlines(painter, scene);
    paintSpotlight(painter, scene);
    paintFreeRegion(painter, scene);
    paintWires(painter, scene);
    paintHighlights(painter, scene);
    paintPorts(painter, scene);
    paintTargets(painter, scene);
    paintSteps(painter, scene);
    paintAnnotations(painter, scene);
    painter.restore();
}

bool BoardPainter::isMoving(const Scene& scene, ElementId element, const Piece& piece) {
    return std::ranges::any_of(scene.overlay.motions, [&](const Patch::Motion& motion) {
        return motion.to == element && motion.piece == piece;
    });
}

void BoardPainter::paintPiece(QPainter& painter, const Scene& scene, const Look& look,
                              const QRectF& place) {
    const QRectF box = posedIn(place, look);
    if (scene.vectors) {
        paintArt(painter, look, box, scene.theme);
        return;
    }
    const double pixels = box.width() * scene.scale * painter.device()->devicePixelRatioF();
    paintUnscaled(painter, box.center(),
                  sprites_.sprite(look, std::max(1, qRound(pixels)), scene.theme));
}

void BoardPainter::paintUnscaled(QPainter& painter, QPointF centre, const QImage& image) {
    const double ratio = painter.device()->devicePixelRatioF();
    const QTransform transform = painter.worldTransform();
    painter.setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    painter.drawImage((transform.map(centre) * ratio - QRectF(image.rect()).center()).toPoint(),
                      image);
    painter.setWorldTransform(transform);
}

void BoardPainter::paintMotions(QPainter& painter, const Scene& scene) {
    for (const Patch::Motion& motion : scene.overlay.motions) {
        const QRectF to = rectOf(scene.board, {motion.to});
        const QPointF behind = (rectOf(scene.board, {motion.from}).center() - to.center()) *
                               (1 - scene.overlay.motionProgress);
        const Look look =
            scene.palette.lookIn(scene.board, scene.board.stack(motion.to), motion.piece);
        paintArt(painter, look, posedIn(pieceBox(to), look).translated(behind), scene.theme);
    }
}

void BoardPainter::paintFreeRegion(QPainter& painter, const Scene& scene) const {
    QPen pen = screenPen(scene.theme.warning, 1.5, scene);
    pen.setStyle(Qt::DotLine);
    painter.setPen(pen);
    painter.setBrush(faded(scene.theme.glow, 0.22));
    for (const ElementId element : scene.overlay.free) {
        if (!holdsElement(scene.board, element)) {
            continue;
        }
        // A grid traces a bare cell with no outline, and a tint alone is lost on a wall.
        if (scene.board.kind() == BoardKind::Grid) {
            painter.drawRoundedRect(rectOf(scene.board, {element}).adjusted(2, 2, -2, -2), 4, 4);
        } else {
            trace(painter, scene, {element});
        }
    }
}

void BoardPainter::paintPorts(QPainter& painter, const Scene& scene) const {
    for (const Port& port : scene.overlay.ports) {
        if (!holdsElement(scene.board, port.at)) {
            continue;
        }
        const QRectF box = rectOf(scene.board, {port.at});
        const bool bare = port.at.kind == ElementKind::Cell && scene.board.stack(port.at).empty();
        const auto node = scene.board.nodes().find(port.at);
        painter.setPen(screenPen(scene.theme.accent, 2.5, scene));
        painter.setBrush(faded(scene.theme.accent, 0.18));
        trace(painter, scene, {port.at});
        const bool named =
            node != scene.board.nodes().end()
                ? node->second.name == port.name
                : std::ranges::count(scene.board.stack(port.at), port.name, &Piece::name) > 0;
        if (named && scene.scale >= 0.6) {
            continue;
        }
        painter.save();
        painter.translate(bare ? box.center()
                               : QPointF(box.center().x(), box.top() - 6 / scene.scale));
        painter.scale(1 / scene.scale, 1 / scene.scale);
        drawTag(painter, QString::fromStdString(port.name),
                std::clamp(qRound(scene.scale * 18), 11, 17), scene.theme.accent, scene.theme);
        painter.restore();
    }
}

void BoardPainter::paintTag(QPainter& painter, const Scene& scene, const QRectF& box,
                            const GadgetMark& mark) {
    const QString text = QString::fromStdString(mark.label);
    const int pixels = std::clamp(qRound(scene.scale * 22), 12, 18);
    if (text.isEmpty() ||
        box.width() * scene.scale < pixels * (0.6 * static_cast<double>(text.size()) + 0.9)) {
        return;
    }
    const QPointF centre =
        scene.scale < schematicScale ? box.center() : QPointF(box.center().x(), box.top());
    const QColor colour = scene.theme.tint(mark.tint);
    if (scene.vectors) {
        painter.save();
        painter.translate(centre);
        painter.scale(1 / scene.scale, 1 / scene.scale);
        drawTag(painter, text, pixels, colour, scene.theme);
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
        drawTag(onImage, text, pixels, colour, scene.theme);
    }
    paintUnscaled(painter, centre, image);
}

void BoardPainter::paintOutlines(QPainter& painter, const Scene& scene) {
    constexpr std::size_t mostRoundedFrames = 24;
    std::vector<std::pair<QRectF, const GadgetMark*>> visible;
    for (const Outline& outline : scene.overlay.outlines) {
        const QRectF box = rectOf(outline.area);
        if (box.intersects(scene.visible)) {
            visible.emplace_back(box, &outline.mark);
        }
    }
    const bool schematic = scene.scale < schematicScale;
    const bool onWalls = scene.board.kind() == BoardKind::Grid;
    const bool rounded = visible.size() <= mostRoundedFrames;
    painter.setRenderHint(QPainter::Antialiasing, rounded);
    for (const auto& [box, mark] : visible) {
        const QColor colour = scene.theme.tint(mark->tint);
        const QColor frame = onWalls && !scene.theme.dark ? mixed(colour, Qt::white, 0.35)
                                                          : mixed(scene.theme.canvas, colour, 0.6);
        if (schematic && onWalls) {
            // A few boxes can let the corridors show through. Thousands must be quick to fill.
            const QColor fill = mixed(scene.theme.floor, colour, 0.55);
            painter.fillRect(box, visible.size() <= mostSmoothShapes ? faded(fill, 0.4) : fill);
        } else if (rounded) {
            painter.setPen(screenPen(frame, 1.5, scene));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(box, 12, 12);
        } else {
            fillFrame(painter, box, 1 / scene.scale, frame);
        }
    }
    for (const auto& [box, mark] : visible) {
        paintTag(painter, scene, box, *mark);
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void BoardPainter::paintSpotlight(QPainter& painter, const Scene& scene) const {
    if (!scene.overlay.spotlight) {
        return;
    }
    const QRectF box = rectOf(*scene.overlay.spotlight);
    const double tagRoom = 12 / scene.scale;
    const QRectF clear = box.adjusted(0, -tagRoom, 0, 0).intersected(scene.visible);
    const QRectF all = scene.visible;
    const QColor veil = faded(scene.theme.canvas, 0.55);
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

void BoardPainter::paintWires(QPainter& painter, const Scene& scene) const {
    painter.setBrush(Qt::NoBrush);
    for (const Wire& wire : scene.overlay.wires) {
        const QPointF from = rectOf(scene.board, {wire.source}).center();
        const QPointF to = rectOf(scene.board, {wire.target}).center();
        const QPointF along = to - from;
        QPainterPath path(from);
        path.quadTo((from + to) / 2 + QPointF(along.y(), -along.x()) * 0.18, to);
        const bool first = wire.kind == LinkKind(0);
        QPen pen = screenPen(faded(first ? scene.theme.good : scene.theme.bad, 0.85), 2, scene);
        pen.setStyle(first ? Qt::SolidLine : Qt::DashLine);
        painter.setPen(pen);
        painter.drawPath(path);
    }
}

void BoardPainter::paintHighlights(QPainter& painter, const Scene& scene) const {
    const Overlay& overlay = scene.overlay;
    const auto use = [&](const QColor& colour, double fill, std::size_t count) {
        const bool crowded = count > mostSmoothShapes;
        painter.setRenderHint(QPainter::Antialiasing, !crowded);
        painter.setPen(crowded ? QPen(colour, 0) : screenPen(colour, 2.5, scene));
        painter.setBrush(faded(colour, fill));
    };
    use(scene.theme.glow, 0.3, overlay.emphasised.size());
    for (const Run& run : overlay.emphasised) {
        trace(painter, scene, run);
    }
    use(scene.theme.glow, 0.35, overlay.lit.size());
    for (const Run& run : overlay.lit) {
        trace(painter, scene, run);
    }
    use(scene.theme.accent, 0.2, overlay.selection.size());
    for (const ElementId element : overlay.selection) {
        trace(painter, scene, {element});
    }
    use(scene.theme.bad, 0.15, overlay.witness.size());
    for (const ElementId element : overlay.witness) {
        trace(painter, scene, {element});
    }
    for (const Diagnostic& problem : overlay.problems) {
        use(problem.severity == Severity::Error ? scene.theme.bad : scene.theme.warning, 0.18,
            overlay.problems.size());
        for (const ElementId element : problem.elements) {
            trace(painter, scene, {element});
        }
    }
    use(scene.theme.glow, 0.45, overlay.hint.size());
    for (const ElementId element : overlay.hint) {
        trace(painter, scene, {element});
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

/// Nearly every stretch can be chosen, so only what is known of it is shown, and only a win stands
/// out.
void BoardPainter::paintStretchTarget(QPainter& painter, const Scene& scene, const Target& target,
                                      const QRectF& box) const {
    constexpr double leastMarkPixels = 9;
    const bool won = target.mark == MoveMark::Won;
    if (won) {
        painter.setPen(screenPen(scene.theme.good, 2.5, scene));
        trace(painter, scene, {target.element});
    }
    QRectF mark({}, box.size() * (won ? 1.2 : 0.75));
    if (won && box.width() > 16) {
        mark.setSize(mark.size().expandedTo(QSizeF(15, 15) / scene.scale));
    }
    mark.moveCenter(box.center());
    if (mark.width() * scene.scale >= leastMarkPixels) {
        paintMark(painter, target.mark, mark, scene.theme);
    } else if (target.mark == MoveMark::Lost) {
        painter.setPen(screenPen(faded(scene.theme.bad, 0.6), 1, scene));
        trace(painter, scene, {target.element});
    }
}

void BoardPainter::paintSteps(QPainter& painter, const Scene& scene) const {
    for (const auto& [from, to] : scene.overlay.steps) {
        const QLineF step(rectOf(scene.board, {from}).center(), rectOf(scene.board, {to}).center());
        const double barb = 12 / scene.scale;
        painter.setPen(screenPen(scene.theme.accent, 4, scene));
        painter.drawLine(step);
        for (const double turn : {150.0, -150.0}) {
            painter.drawLine(QLineF::fromPolar(barb, step.angle() + turn).translated(step.p2()));
        }
    }
}

void BoardPainter::paintTargets(QPainter& painter, const Scene& scene) const {
    for (const Target& target : scene.overlay.targets) {
        const QRectF box = rectOf(scene.board, {target.element});
        if (!box.intersects(scene.visible)) {
            continue;
        }
        if (target.element.isAlongEdge() && !target.element.isInnerNode()) {
            paintStretchTarget(painter, scene, target, box);
            continue;
        }
        const QColor colour = colourOf(target.mark, scene.theme);
        if (target.element.kind == ElementKind::Cell && target.mark == MoveMark::Legal &&
            isBare(scene, target.element.cell())) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(faded(colour, 0.45));
            painter.drawEllipse(box.center(), box.width() / 8, box.width() / 8);
            continue;
        }
        painter.setPen(screenPen(colour, 3, scene));
        painter.setBrush(faded(colour, 0.12));
        trace(painter, scene, {target.element});
        // On a table seen from afar, marks would hide the pieces.
        if (scene.board.kind() == BoardKind::Hex && scene.scale < schematicScale &&
            target.mark != MoveMark::Won) {
            continue;
        }
        const double size = std::max(18.0, 16 / scene.scale);
        const QPointF corner = cornerOf(scene, target.element);
        paintMark(painter, target.mark,
                  QRectF(corner - QPointF(size / 4, size * 0.75), QSizeF(size, size)), scene.theme);
    }
}

}  // namespace gadgetry
