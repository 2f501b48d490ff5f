#include "core/document/attachments.hpp"

#include <algorithm>

#include "core/board/direction.hpp"
#include "core/board/edit/hex_edits.hpp"
#include "core/board/hex.hpp"
#include "core/gadget/workbench.hpp"

namespace gadgetry {
namespace {

void moveGridAttachments(Attachments& attachments, const std::function<Cell(Cell)>& moveCell,
                         const std::function<Point(Point)>& movePoint) {
    const auto move = [&](ElementId at) { return ElementId::of(moveCell(at.cell())); };
    moveDesign(attachments, move);
    for (StampedPart& part : attachments.parts) {
        part = withElementsMoved(part, move);
    }
    for (Annotation& annotation : attachments.annotations) {
        annotation.at = movePoint(annotation.at);
        if (annotation.kind == Annotation::Kind::Arrow) {
            annotation.to = movePoint(annotation.to);
        }
    }
}

/// Where a cell on a border of the old box goes, to be on the same border of the board.
std::optional<Cell> placeOnNewBorder(Cell cell, CellBox old, Extent extent) {
    const std::optional<Direction> outward = outwardFrom(cell - old.corner, old.extent);
    if (!outward) {
        return std::nullopt;
    }
    const Cell beyond = cell + stepOf(*outward, extent.width + extent.height);
    return Cell{std::clamp(beyond.x, 0, extent.width - 1),
                std::clamp(beyond.y, 0, extent.height - 1)};
}

/// Unless another port is there.
void movePortTo(Cell place, Port& port, const Design& design, const Game& game, BoardEdit& edit) {
    if (std::ranges::count(design.ports, ElementId::of(place), &Port::at) == 0) {
        port.at = ElementId::of(place);
        game.workbench()->preparePort(edit, port.at);
    }
}

}  // namespace

Attachments attachmentsOf(const Document& document) {
    return {document.design, document.freedom, document.parts, document.annotations};
}

void exchangeAttachments(Document& document, Attachments& attachments) {
    std::swap(document.design, attachments.design);
    std::swap(document.freedom, attachments.freedom);
    std::swap(document.parts, attachments.parts);
    std::swap(document.annotations, attachments.annotations);
}

void moveDesign(Attachments& attachments, const ElementMap& move) {
    if (attachments.design) {
        attachments.design = withElementsMoved(*attachments.design, move);
    }
    for (const ElementId element : std::exchange(attachments.freedom.region, {})) {
        attachments.freedom.region.insert(move(element));
    }
}

void dropDetached(Attachments& attachments, const Board& board) {
    const auto isGone = [&](ElementId element) { return !holdsElement(board, element); };
    const auto dropFrom = [&](Design& design) {
        std::erase_if(design.ports, [&](const Port& port) { return isGone(port.at); });
        for (auto& [mark, elements] : design.marks) {
            std::erase_if(elements, isGone);
        }
    };
    if (attachments.design) {
        dropFrom(*attachments.design);
    }
    std::erase_if(attachments.freedom.region, isGone);
    const bool isTable = board.kind() == BoardKind::Hex && board.extent().cells() == 0;
    for (StampedPart& part : attachments.parts) {
        dropFrom(part.design);
        std::erase_if(part.elements, [&](ElementId element) {
            return isGone(element) || (isTable && board.stack(element).empty());
        });
    }
    std::erase_if(attachments.parts, [&](const StampedPart& part) {
        return part.elements.size() < (board.kind() == BoardKind::Grid ? 2U : 1U);
    });
}

void reframeGrid(BoardEdit& edit, const Game& game, Attachments& attachments, CellBox frame) {
    const CellBox old{Cell() - frame.corner, edit.board().extent()};
    if (frame.corner == Cell()) {
        resizeGrid(edit, game.descriptor().palette, frame.extent);
    } else {
        replaceGrid(edit, Board(edit.board()), frame.extent, old.corner);
        const Point shift{static_cast<double>(old.corner.x), static_cast<double>(old.corner.y)};
        moveGridAttachments(
            attachments, [&](Cell cell) { return cell + old.corner; },
            [&](Point point) { return point + shift; });
    }
    if (!attachments.design) {
        return;
    }
    const Gadget grown{&game, {}, edit.board(), *attachments.design};
    for (Port& port : attachments.design->ports) {
        const Cell before = port.at.cell();
        const std::optional<Cell> place = placeOnNewBorder(before, old, frame.extent);
        // A door that is a port stays one, wherever it lies.
        const bool isOnPiece = !edit.board().stack(port.at).empty() &&
                               game.workbench()->roleOf(grown, port) != PortRole::Way;
        if (!place || place == before || isOnPiece) {
            continue;
        }
        if (frame.extent.contains(before)) {
            paintCells(edit, game.descriptor().palette, lineCells(before, *place),
                       edit.board().ground(before));
        }
        movePortTo(*place, port, *attachments.design, game, edit);
    }
}

void resizeHexagon(BoardEdit& edit, const Game& game, Attachments& attachments, int side) {
    edit.resizeHexagon(game.descriptor().palette, side);
    if (!attachments.design) {
        return;
    }
    for (Port& port : attachments.design->ports) {
        if (!edit.board().contains(port.at.cell())) {
            movePortTo(hexLine({}, port.at.cell())[side - 1], port, *attachments.design, game,
                       edit);
        }
    }
}

Gadget reoriented(Gadget gadget, Reorientation how) {
    const Palette& palette = gadget.game->descriptor().palette;
    return (how == Reorientation::Turn ? turnedGadget : mirroredGadget)(std::move(gadget), palette);
}

void reorientGrid(BoardEdit& edit, const Game& game, Attachments& attachments, Reorientation how) {
    const Extent old = edit.board().extent();
    const bool turns = how == Reorientation::Turn;
    const Board content = reoriented({&game, {}, edit.board(), {}}, how).board;
    replaceGrid(edit, content, content.extent(), {});
    moveGridAttachments(
        attachments, [&](Cell cell) { return (turns ? turnedCell : mirroredCell)(cell, old); },
        [&](Point point) {
            return turns ? Point{old.height - point.y, point.x}
                         : Point{old.width - point.x, point.y};
        });
}

}  // namespace gadgetry
