#include "widgets/lecture/shot.hpp"

#include "widgets/canvas/play_overlay.hpp"
#include "widgets/demonstration/play_animator.hpp"
#include "widgets/formula/formula_layout.hpp"

namespace gadgetry {
namespace {

/// The rest of the picture is a margin, in which labels may lie.
constexpr double framedShare = 0.96;
constexpr int formulaPixels = 34;

/// Larger than this, a few pieces would only look coarse.
QRectF notTooClose(const QRectF& frame) {
    QRectF wider({}, frame.size().expandedTo({360, 220}));
    wider.moveCenter(frame.center());
    return wider;
}

QTransform placementOf(const QRectF& frame, QSizeF size) {
    const double scale =
        framedShare * std::min(size.width() / frame.width(), size.height() / frame.height());
    return QTransform()
        .translate(size.width() / 2, size.height() / 2)
        .scale(scale, scale)
        .translate(-frame.center().x(), -frame.center().y());
}

/// As large as fits.
FormulaLayout layoutOfFormula(const Shot& shot, QSizeF size) {
    for (int pixels = formulaPixels;; pixels = pixels * 3 / 4) {
        FormulaLayout layout(*shot.board->formula(), *shot.palette, pixels,
                             framedShare * size.width());
        if (layout.size().height() <= size.height() || pixels * 3 / 4 < leastTextPixels) {
            return layout;
        }
    }
}

QPointF cornerOfFormula(const FormulaLayout& layout, QSizeF size) {
    return {(size.width() - layout.size().width()) / 2,
            std::max(0.0, (size.height() - layout.size().height()) / 2)};
}

/// Null for a drawing that is no legal position, which is then only shown.
std::unique_ptr<Match> matchOfPlay(const NarratedPlay& play) {
    Result<std::unique_ptr<Match>> started = play.game->start(play.board, Depiction::On);
    return started ? std::move(*started) : nullptr;
}

/// Of a rig that is too large to read, only the gadget and the places where its steps end.
QRectF frameOfPlay(const NarratedPlay& play) {
    constexpr Point margin{1.5, 1.5};
    const std::unique_ptr<BoardPainter> painter = BoardPainter::forKind(play.board.kind());
    if (!play.drawing) {
        return painter->frameOf(play.board, subjectOf(play));
    }
    QRectF frame = painter->rectOf({play.drawing->low - margin, play.drawing->high + margin});
    for (const PlayStep& step : play.steps) {
        if (!step.trails.empty()) {
            frame |= painter->rectOf(areaAround(step.trails.back().back().cell(), {1, 1}));
        }
    }
    return frame;
}

Shot shotInPlay(const NarratedPlay& play, const Match* match, int firstStep, int endStep) {
    const auto board =
        std::make_shared<const Board>(match != nullptr ? match->board() : play.board);
    Shot shot{board, &play.game->descriptor().palette, overlayOf(play, *board, firstStep, endStep)};
    if (!board->formula()) {
        shot.frame = notTooClose(frameOfPlay(play));
    }
    return shot;
}

void playUpTo(Match* match, const NarratedPlay& play, int moves) {
    for (int move = match != nullptr ? countOf(match->line()) : moves; move < moves; ++move) {
        orRefuse(match->play(play.moves[move]));
    }
}

}  // namespace

Shot shotOf(Figure figure) {
    const auto board = std::make_shared<const Board>(std::move(figure.board));
    Shot shot{board, figure.palette, std::move(figure.overlay)};
    if (board->formula()) {
        return shot;
    }
    const std::unique_ptr<BoardPainter> painter = BoardPainter::forKind(board->kind());
    const std::shared_ptr<const Schematic>& schematic = shot.overlay.schematic.schematic;
    const QRectF whole = painter->bounds(figure.finished ? *figure.finished : *board);
    if (figure.crop) {
        shot.frame = painter->rectOf(*figure.crop);
    } else if (shot.overlay.spotlight) {
        const QRectF lit = painter->rectOf(*shot.overlay.spotlight);
        shot.frame =
            (lit + QMarginsF(lit.width(), lit.height(), lit.width(), lit.height()) / 8) & whole;
    } else if (schematic && schematic->subject) {
        shot.frame = painter->rectOf(*schematic->subject);
    } else {
        shot.frame = whole + (shot.overlay.ports.empty() ? QMarginsF() : QMarginsF(30, 10, 30, 10));
        for (const Annotation& annotation : shot.overlay.annotations) {
            shot.frame |= painter->reachOf(annotation);
        }
    }
    shot.frame = notTooClose(shot.frame.isEmpty() ? whole : shot.frame);
    return shot;
}

Shot openingOf(const NarratedPlay& play, bool withArrows) {
    const std::unique_ptr<Match> match = matchOfPlay(play);
    playUpTo(match.get(), play, play.steps.empty() ? 0 : play.steps.front().first);
    Shot shot = shotInPlay(play, match.get(), 0, withArrows ? countOf(play.steps) : 0);
    for (NumberedTrail& trail : shot.overlay.trails) {
        if (trail.standing == NumberedTrail::Standing::Past) {
            trail.standing = NumberedTrail::Standing::Current;
        }
    }
    return shot;
}

std::vector<std::vector<Shot>> shotsOfSteps(const NarratedPlay& play) {
    constexpr int mostShotsOfStep = 24;
    // More arrows than these would hide the board.
    constexpr int mostStepsDrawn = 3;
    const std::unique_ptr<Match> match = matchOfPlay(play);
    std::vector<std::vector<Shot>> steps;
    for (const PlayStep& step : play.steps) {
        std::vector<Shot>& shots = steps.emplace_back();
        const int moves = step.end - step.first;
        const int count = std::clamp(moves, 1, mostShotsOfStep);
        for (int index = 1; index <= count; ++index) {
            playUpTo(match.get(), play, step.first + moves * index / count);
            Shot& shot = shots.emplace_back(shotInPlay(
                play, match.get(), std::max(0, countOf(steps) - mostStepsDrawn), countOf(steps)));
            shot.milliseconds = PlayAnimator::millisecondsOf(play, step) / count;
            if (match && moves > 0) {
                shot.overlay.motions = match->lastPatch().motions();
                shot.overlay.turning = match->lastPatch().changedEdge();
            }
        }
    }
    return steps;
}

QSizeF sizeOf(const Shot& shot, QSizeF room) {
    constexpr double largestScale = 1.4;
    constexpr double leastHeight = 120;
    if (shot.board->formula()) {
        const QSizeF words = layoutOfFormula(shot, room).size();
        return QSizeF(words.width() / framedShare + 30, words.height() + 10).boundedTo(room);
    }
    const QSizeF size = shot.frame.size().scaled(room.boundedTo(shot.frame.size() * largestScale),
                                                 Qt::KeepAspectRatio);
    return size.expandedTo({leastHeight, leastHeight});
}

std::int64_t weightOf(const Board& board) {
    return countOf(board.stacks()) + countOf(board.nodes()) +
           board.extent().cells() / (board.kind() == BoardKind::Hex ? 1 : 10);
}

BoardPainter& ShotPainter::painterFor(const Board& board) {
    std::unique_ptr<BoardPainter>& painter = painters_[board.kind()];
    if (!painter) {
        painter = BoardPainter::forKind(board.kind());
    }
    return *painter;
}

bool ShotPainter::showsSchematic(const Shot& shot, QSizeF size) {
    const std::shared_ptr<const Schematic>& schematic = shot.overlay.schematic.schematic;
    return schematic && schematic->partSize > 0 &&
           placementOf(shot.frame, size).m11() < painterFor(*shot.board).scaleForPieces();
}

void ShotPainter::paint(QPainter& painter, const Shot& shot, QSizeF size,
                        const PictureStyle& style) {
    painter.save();
    if (shot.board->formula()) {
        const FormulaLayout layout = layoutOfFormula(shot, size);
        painter.translate(cornerOfFormula(layout, size));
        layout.paint(painter, *shot.board, shot.overlay, style.theme, QRectF({}, size));
    } else {
        const QTransform placement = placementOf(shot.frame, size);
        Overlay overlay = shot.overlay;
        overlay.schematic.depth =
            showsSchematic(shot, size) ? SchematicView::Depth::Parts : SchematicView::Depth::Pieces;
        painter.setTransform(placement, true);
        painterFor(*shot.board)
            .paint(painter, {*shot.board, *shot.palette, overlay, style.theme,
                             placement.inverted().mapRect(QRectF({}, size)), placement.m11(),
                             style.vectors});
    }
    painter.restore();
}

QRectF ShotPainter::placeOf(const Shot& shot, QSizeF size, ElementId element) {
    if (shot.board->formula()) {
        const FormulaLayout layout = layoutOfFormula(shot, size);
        return layout.rectOf(element).translated(cornerOfFormula(layout, size));
    }
    return placementOf(shot.frame, size)
        .mapRect(painterFor(*shot.board).rectOf(*shot.board, {element}));
}

Picture pictureOf(const Shot& shot, QSizeF room) {
    const QSizeF size = sizeOf(shot, room);
    const auto shotPainter = std::make_shared<ShotPainter>();
    std::int64_t weight = weightOf(*shot.board);
    if (shotPainter->showsSchematic(shot, size) &&
        !shot.overlay.schematic.schematic->wires.empty()) {
        weight = countOf(shot.overlay.schematic.schematic->wires);
    }
    return {size,
            [=](QPainter& painter, const PictureStyle& style) {
                painter.save();
                painter.setClipRect(QRectF({}, size), Qt::IntersectClip);
                // Cached images of pieces are made for a scale of 1.
                shotPainter->paint(painter, shot, size, {style.theme, 1, true});
                painter.restore();
            },
            weight};
}

}  // namespace gadgetry
