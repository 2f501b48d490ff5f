#include "widgets/canvas/hex_painter.hpp"

#include <algorithm>

#include "core/board/hex.hpp"
#include "widgets/common/art.hpp"
#include "widgets/common/editable_figure.hpp"

namespace gadgetry {

namespace {

constexpr double hexHeight = HexPainter::pitch * 1.1547;
constexpr double rowPitch = hexHeight * 0.75;
/// More images than this would not fit in a frame.
constexpr std::int64_t mostHexSprites = 7'000;
constexpr double leastSpritePixels = 4;
constexpr double pixelsForEmptyHexes = 26;
constexpr double pixelsForCoordinates = 44;

bool isBounded(const Board& board) {
    return board.extent().cells() > 0;
}

/// The cells in view, and on a bounded board only its own.
std::vector<Run> rowsInView(const Board& board, const QRectF& view) {
    std::vector<Run> rows;
    const int side = hexagonSide(board.extent());
    const int bottom = HexPainter::cellAt(view.bottomLeft()).y + 1;
    for (int y = HexPainter::cellAt(view.topLeft()).y - 1; y <= bottom; ++y) {
        int first = HexPainter::cellAt({view.left(), y * rowPitch}).x;
        int last = HexPainter::cellAt({view.right(), y * rowPitch}).x;
        if (isBounded(board)) {
            const Run row = hexagonRow(side, y);
            first = std::max(first, row.first.part);
            last = std::abs(y) < side ? std::min(last, row.first.part + row.count - 1) : first - 1;
        }
        if (first <= last) {
            rows.push_back({ElementId::of({first, y}), last - first + 1});
        }
    }
    return rows;
}

template <class Visit>
void forEachStackIn(const Board& board, Run row, const Visit& visit) {
    for (auto entry = board.stacks().lower_bound(row.first);
         entry != board.stacks().end() && row.contains(entry->first); ++entry) {
        visit(entry->first.cell(), entry->second);
    }
}

/// What a label must leave free of a piece.
QRectF faceOf(Cell cell) {
    return HexPainter::boxOf(cell) - QMarginsF(1, 1, 1, 1) * hexHeight / 6;
}

HexPicture pictureOf(const Piece& piece) {
    return HexPiece{piece.kind, piece.variant};
}

}  // namespace

Cell HexPainter::cellAt(QPointF point) {
    constexpr double farthest = 1e6;
    return hexAt({std::clamp(point.x() / pitch, -farthest, farthest),
                  std::clamp(point.y() / pitch, -farthest, farthest)});
}

QPointF HexPainter::centreOf(Cell cell) {
    return QPointF(hexCentre(cell).x, hexCentre(cell).y) * pitch;
}

QRectF HexPainter::boxOf(Cell cell) {
    return {centreOf(cell) - QPointF(hexHeight, hexHeight) / 2, QSizeF(hexHeight, hexHeight)};
}

QRectF HexPainter::bounds(const Board& board) const {
    if (isBounded(board)) {
        const double reach = hexagonSide(board.extent()) - 1;
        return boxOf({}).marginsAdded(
            {reach * pitch, reach * rowPitch, reach * pitch, reach * rowPitch});
    }
    QRectF box = boxOf(board.stacks().empty() ? Cell() : board.stacks().begin()->first.cell());
    for (const auto& [element, stack] : board.stacks()) {
        box |= boxOf(element.cell());
    }
    // Room for the hexes that a piece can go to.
    return box.marginsAdded({pitch, rowPitch, pitch, rowPitch});
}

QRectF HexPainter::rectOf(const Board& /*board*/, Run run) const {
    return run.first.kind == ElementKind::Cell
               ? boxOf(run.first.cell()).adjusted(0, 0, (run.count - 1) * pitch, 0)
               : QRectF();
}

QRectF HexPainter::rectOf(const Area& area) const {
    constexpr double margin = 0.66 * pitch;
    return QRectF(QPointF(area.low.x, area.low.y) * pitch,
                  QPointF(area.high.x, area.high.y) * pitch)
        .adjusted(-margin, -margin, margin, margin);
}

std::optional<ElementId> HexPainter::elementAt(const Board& board, QPointF point,
                                               double /*scale*/) const {
    return board.contains(cellAt(point)) ? std::optional(ElementId::of(cellAt(point)))
                                         : std::nullopt;
}

QPointF HexPainter::cornerOf(const PaintContext& /*context*/, ElementId element) const {
    return centreOf(element.cell()) + QPointF(0.22, -0.2) * pitch;
}

bool HexPainter::isBare(const PaintContext& context, Cell cell) const {
    return isBounded(context.board) && context.board.ground(cell) == context.palette.clearGround();
}

void HexPainter::trace(QPainter& painter, const PaintContext& context, Run run) const {
    const QRectF box = rectOf(context.board, run);
    if (!box.intersects(context.visible)) {
        return;
    }
    if (run.count == 1 && context.scale * pitch >= 2 * leastSpritePixels) {
        painter.drawPolygon(hexagonIn(box, 0.96));
        return;
    }
    const QRectF band = box.marginsRemoved(QMarginsF(hexHeight - pitch, hexHeight - rowPitch,
                                                     hexHeight - pitch, hexHeight - rowPitch) /
                                           2);
    painter.fillRect(band,
                     run.count == 1 ? faded(painter.pen().color(), 0.8) : painter.brush().color());
}

void HexPainter::beginStamping(QPainter& painter, const PaintContext& context) {
    painter.save();
    if (!context.vectors) {
        const double ratio = painter.device()->devicePixelRatioF();
        painter.setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    }
}

void HexPainter::stamp(QPainter& painter, const PaintContext& context, const HexPicture& picture,
                       const QRectF& box) {
    if (context.vectors) {
        EditableFigure* figure = EditableFigure::behind(painter);
        const bool isCell = figure != nullptr && std::holds_alternative<HexGround>(picture);
        if (isCell) {
            figure->beginPiece("cell", box.center());
        }
        paintHexPicture(painter, picture, box, context.palette, context.theme);
        if (isCell) {
            figure->endPiece();
        }
        return;
    }
    const QImage& image =
        sprites_.image(picture, static_cast<int>(std::ceil(box.width() * toPixels_.m11())));
    painter.drawImage((toPixels_.map(box.center()) - QRectF(image.rect()).center()).toPoint(),
                      image);
}

void HexPainter::paintBoard(QPainter& painter, const PaintContext& context) {
    const double ratio = painter.device()->devicePixelRatioF();
    toPixels_ = painter.worldTransform() * QTransform::fromScale(ratio, ratio);
    sprites_.prepare(context.palette, context.theme);
    const std::vector<Run> rows =
        rowsInView(context.board, context.visible.marginsAdded({pitch, 0, pitch, 0}));
    std::int64_t sprites = 0;
    for (std::size_t row = 0; row < rows.size() && sprites <= mostHexSprites; ++row) {
        sprites += isBounded(context.board) ? rows[row].count : 0;
        forEachStackIn(context.board, rows[row], [&](Cell, const Stack&) { ++sprites; });
    }
    if (sprites > mostHexSprites || context.scale * pitch < leastSpritePixels) {
        paintAsBricks(painter, context, rows);
        return;
    }
    beginStamping(painter, context);
    paintGround(painter, context, rows);
    for (const Run& row : rows) {
        forEachStackIn(context.board, row, [&](Cell cell, const Stack& stack) {
            paintStack(painter, context, cell, stack);
        });
    }
    paintSightings(painter, context);
    painter.restore();
    if (context.overlay.coordinates && !context.omitted.numbers &&
        context.scale * pitch >= pixelsForCoordinates) {
        addCoordinates(context, rows);
    }
}

void HexPainter::paintGround(QPainter& painter, const PaintContext& context,
                             const std::vector<Run>& rows) {
    const bool bounded = isBounded(context.board);
    if (!bounded &&
        (context.vectors || context.omitted.grid || context.scale * pitch < pixelsForEmptyHexes)) {
        return;
    }
    for (const Run& row : rows) {
        for (Cell cell = row.first.cell(); row.contains(ElementId::of(cell)); ++cell.x) {
            if (bounded && context.omitted.grid &&
                context.board.ground(cell) == context.palette.clearGround()) {
                continue;
            }
            if (bounded) {
                stamp(painter, context, HexGround{context.board.ground(cell)}, boxOf(cell));
                const GroundEntry& ground =
                    context.palette.grounds[context.board.ground(cell).value];
                if (ground.colour != 0 && !ground.solid) {
                    labels().avoidPiece(faceOf(cell));
                }
            } else if (context.board.stack(ElementId::of(cell)).empty() ||
                       !context.overlay.motions.empty() || context.overlay.dragged) {
                stamp(painter, context, HexOutline(), boxOf(cell));
            }
        }
    }
}

/// Under the top piece, those that it covers stand in a row, the lowest on the left.
void HexPainter::paintStack(QPainter& painter, const PaintContext& context, Cell cell,
                            const Stack& stack) {
    const int height =
        countOf(stack) - (isMoving(context, ElementId::of(cell), stack.back()) ? 1 : 0);
    const QRectF box = boxOf(cell);
    if (height == 0) {
        return;
    }
    stamp(painter, context, pictureOf(stack[height - 1]), box);
    if (!context.overlay.rig.contains(ElementId::of(cell))) {
        labels().avoidPiece(faceOf(cell));
    }
    const double size = hexHeight * (height > 4 ? 0.3 : 0.42);
    const double step = std::min(0.8 * size, (pitch - 0.7 * size) / std::max(1, height - 2));
    for (int level = 0; level + 1 < height; ++level) {
        QRectF chip(0, 0, size, size);
        chip.moveCenter(box.center() +
                        QPointF((level - (height - 2) / 2.0) * step, 0.29 * hexHeight));
        stamp(painter, context, pictureOf(stack[level]), chip);
    }
}

void HexPainter::paintSightings(QPainter& painter, const PaintContext& context) {
    for (const Sighting* sighting : context.overlay.allSightings()) {
        const HexPicture picture = HexSign{sighting->tone, sighting->sign};
        for (const ElementId element : sighting->elements) {
            if (boxOf(element.cell()).intersects(context.visible)) {
                stamp(painter, context, picture, boxOf(element.cell()));
            }
        }
    }
}

void HexPainter::addCoordinates(const PaintContext& context, const std::vector<Run>& rows) {
    for (const Run& row : rows) {
        for (Cell cell = row.first.cell(); row.contains(ElementId::of(cell)); ++cell.x) {
            labels().add(
                {.text = QString("%1,%2").arg(cell.x).arg(cell.y),
                 .rank = Label::Rank::Detail,
                 .colour = context.theme.muted,
                 .anchors = {QRectF(centreOf(cell) - QPointF(0, 0.3 * pitch), QSizeF(0, 0))},
                 .isInscribed = true});
        }
    }
}

/// A hex is two samples wide, so that rows can be offset by half. At most one sample falls on a
/// pixel, so the cost does not grow with the board.
void HexPainter::paintAsBricks(QPainter& painter, const PaintContext& context,
                               const std::vector<Run>& rows) {
    const int stride = std::max(1, static_cast<int>(1 / (context.scale * rowPitch)));
    const int across = std::max(1, static_cast<int>(std::ceil(2 / (context.scale * pitch))));
    const QSizeF sample(across * pitch / 2, stride * rowPitch);
    const auto sampleAt = [&](QPointF point) {
        return QPoint(qFloor((point.x() + pitch / 2) / sample.width()),
                      qFloor((point.y() + rowPitch / 2) / sample.height()));
    };
    const QRectF shown =
        isBounded(context.board) ? context.visible & bounds(context.board) : context.visible;
    const QRect frame(sampleAt(shown.topLeft()), sampleAt(shown.bottomRight()));
    QImage image(frame.size(), QImage::Format_RGB32);
    image.fill(context.theme.canvas);
    const auto mark = [&](Cell cell, QRgb colour) {
        for (const double half : {-0.25, 0.25}) {
            if (const QPoint at = sampleAt(centreOf(cell) + QPointF(half * pitch, 0));
                frame.contains(at)) {
                reinterpret_cast<QRgb*>(
                    image.scanLine(at.y() - frame.top()))[at.x() - frame.left()] = colour;
            }
        }
    };

    std::array<QRgb, 256> grounds{};
    for (int kind = 0; kind < countOf(context.palette.grounds); ++kind) {
        grounds[kind] = sprites_.colour(HexGround{GroundKind(kind)});
    }
    for (const Run& row : rows) {
        const Cell first = row.first.cell();
        const int line = sampleAt(centreOf(first)).y() - frame.top();
        if (isBounded(context.board) && first.y % stride == 0 && line >= 0 &&
            line < image.height()) {
            const auto kinds =
                context.board.groundRow(first.y).subspan(first.x - context.board.origin().x);
            auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(line));
            for (int column = 0, halves = frame.left() * across - 2 * first.x - first.y;
                 column < frame.width(); ++column, halves += across) {
                if (halves >= 0 && halves < 2 * row.count) {
                    pixels[column] = grounds[kinds[halves / 2]];
                }
            }
        }
        forEachStackIn(context.board, row, [&](Cell cell, const Stack& stack) {
            mark(cell, sprites_.colour(pictureOf(stack.back())));
        });
    }
    for (const Sighting* sighting : context.overlay.allSightings()) {
        const QRgb colour = colourOf(sighting->tone, context.theme).rgb();
        for (const ElementId element : sighting->elements) {
            mark(element.cell(), colour);
        }
    }
    const QPointF corner(frame.left() * sample.width() - pitch / 2,
                         frame.top() * sample.height() - rowPitch / 2);
    painter.drawImage(
        QRectF(corner, QSizeF(frame.width() * sample.width(), frame.height() * sample.height())),
        image);
}

}  // namespace gadgetry
