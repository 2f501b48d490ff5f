#include "widgets/export/figure.hpp"

#include "core/board/hex.hpp"
#include "core/graph/planar/layout.hpp"
#include "core/trace/composite_schematic.hpp"
#include "widgets/canvas/board_painter.hpp"
#include "widgets/formula/formula_layout.hpp"

namespace gadgetry {

namespace {

constexpr QMarginsF figureMargins(16, 16, 16, 16);

Picture pictureOfFormula(const std::shared_ptr<const Figure>& figure) {
    const auto layout =
        std::make_shared<const FormulaLayout>(*figure->board.formula(), *figure->palette, 28, 1000);
    const QRectF box = QRectF({}, layout->size()).marginsAdded(figureMargins);
    return {box.size(), [=](QPainter& painter, const PictureStyle& style) {
                painter.translate(-box.topLeft());
                layout->paint(painter, figure->board, figure->overlay, style.theme, box);
            }};
}

}  // namespace

std::optional<Area> spotlightOf(const Stepper& stepper) {
    const std::optional<ChainStep> current = stepper.current();
    if (!current) {
        return std::nullopt;
    }
    const Trace& trace = stepper.chain()[current->link].stage.trace;
    return trace.step(trace.gadgetOf(current->step).value_or(current->step)).area;
}

std::optional<Area> areaOf(const Board& board, const Selection& selection) {
    std::optional<Area> area;
    for (const ElementId element : selection) {
        if (element.kind == ElementKind::Edge) {
            continue;
        }
        const Point corner{static_cast<double>(element.part), static_cast<double>(element.index)};
        Area own{corner, corner + Point{1, 1}};
        if (board.kind() != BoardKind::Grid) {
            own.low = own.high = board.kind() == BoardKind::Hex
                                     ? hexCentre(element.cell())
                                     : board.nodes().at(element).position.value_or(Point());
        }
        area = area ? area->united(own) : own;
    }
    return area;
}

Figure figureOf(const Stepper& stepper) {
    const std::optional<ChainStep> current = stepper.current();
    const LinkId link = current ? current->link : LinkId(countOf(stepper.chain().links) - 1);
    Figure figure{stepper.board(link), &stepper.chain()[link].game->descriptor().palette};
    figure.overlay.schematic = {stepper.chain()[link].schematic, stepper.firstUnbuilt(link),
                                SchematicView::Depth::Pieces};
    figure.overlay.spotlight = spotlightOf(stepper);
    figure.overlay.emphasised = stepper.emphasis()[link.value];
    figure.finished = std::make_shared<const Board>(stepper.chain()[link].stage.board);
    return figure;
}

Figure figureOf(const Document& document, Budget& budget) {
    Figure figure{document.board, &document.game->descriptor().palette};
    if (document.moves.current() != MoveNode()) {
        const std::unique_ptr<Match> match =
            orRefuse(document.game->start(document.board, Depiction::On));
        orRefuse(match->goTo(document.moves.lineTo(document.moves.current())));
        figure.board = match->board();
    }
    placeNodes(figure.board, budget);
    figure.overlay.ports = document.design.value_or(Design()).ports;
    figure.overlay.parts = document.parts;
    figure.overlay.free = document.freedom.region;
    figure.overlay.annotations = document.annotations;
    return figure;
}

Picture pictureOf(Figure figure) {
    const auto held = std::make_shared<const Figure>(std::move(figure));
    const Board& board = held->board;
    if (board.formula()) {
        return pictureOfFormula(held);
    }
    const std::shared_ptr<BoardPainter> boardPainter = BoardPainter::forKind(board.kind());
    const QRectF whole = boardPainter->bounds(held->finished ? *held->finished : board);
    const std::optional<Area> crop = held->crop;
    QRectF box = crop ? boardPainter->rectOf(*crop) & whole : whole;
    for (const Annotation& annotation :
         held->crop ? std::vector<Annotation>() : held->overlay.annotations) {
        box |= boardPainter->reachOf(annotation);
    }
    box = box.marginsAdded(figureMargins);
    const std::int64_t parts = countOf(board.stacks()) + countOf(board.nodes()) +
                               board.extent().cells() / (board.kind() == BoardKind::Hex ? 1 : 10);
    const double share =
        std::min(1.0, box.width() * box.height() / std::max(1.0, whole.width() * whole.height()));
    return {box.size(),
            [=](QPainter& painter, const PictureStyle& style) {
                painter.translate(-box.topLeft());
                painter.setClipRect(box);
                boardPainter->paint(painter, {held->board,
                                              *held->palette,
                                              held->overlay,
                                              style.theme,
                                              box,
                                              style.scale,
                                              style.vectors,
                                              0,
                                              {},
                                              style.omitted});
            },
            static_cast<std::int64_t>(static_cast<double>(parts) * share)};
}

std::optional<Picture> pictureOfSchematic(Figure figure) {
    constexpr QSizeF page(1200, 760);
    if (!figure.overlay.schematic.schematic && !figure.overlay.parts.empty()) {
        figure.overlay.schematic = {schematicOfParts(figure.board, *figure.palette,
                                                     figure.overlay.parts, figure.overlay.ports)};
    }
    const std::shared_ptr<const Schematic> schematic = figure.overlay.schematic.schematic;
    if (!schematic || schematic->partSize <= 0) {
        return std::nullopt;
    }
    const std::shared_ptr<BoardPainter> boardPainter = BoardPainter::forKind(figure.board.kind());
    const QRectF whole =
        schematic->subject
            ? boardPainter->rectOf(*schematic->subject)
            : boardPainter->bounds(figure.finished ? *figure.finished : figure.board);
    const double shrink = whole.size().scaled(page, Qt::KeepAspectRatio).width() / whole.width();
    // With room for the labels beside the outermost parts.
    const QRectF box = whole + QMarginsF(90, 30, 90, 30) / shrink;
    figure.overlay.schematic.depth = SchematicView::Depth::Parts;
    // The board would be all but hidden, and would only make the file large.
    if (!schematic->wires.empty() && figure.overlay.parts.empty()) {
        figure.board = Board(figure.board.kind());
    }
    const auto held = std::make_shared<const Figure>(std::move(figure));
    return Picture{box.size() * shrink, [=](QPainter& painter, const PictureStyle& style) {
                       painter.scale(shrink, shrink);
                       painter.translate(-box.topLeft());
                       painter.setClipRect(box);
                       boardPainter->paint(painter, {held->board,
                                                     *held->palette,
                                                     held->overlay,
                                                     style.theme,
                                                     box,
                                                     shrink,
                                                     style.vectors,
                                                     0,
                                                     {},
                                                     style.omitted});
                   }};
}

}  // namespace gadgetry
