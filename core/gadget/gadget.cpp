#include "core/gadget/gadget.hpp"

#include <algorithm>

#include "core/board/edit/graph_edits.hpp"
#include "core/board/edit/grid_edits.hpp"
#include "core/board/edit/hex_edits.hpp"
#include "core/board/edit/pieces.hpp"

namespace gadgetry {
namespace {

/// A fragment has no settings, and a gadget's belong to it however it lies.
Board withSettingsOf(Board fragment, const Board& original) {
    for (const auto& [key, value] : original.settings()) {
        fragment.setSetting(key, value);
    }
    return fragment;
}

Gadget withCellsMoved(Gadget gadget, const std::function<Cell(Cell)>& move) {
    const auto moveElement = [&](ElementId at) { return ElementId::of(move(at.cell())); };
    gadget.design = withElementsMoved(gadget.design, moveElement);
    for (StampedPart& part : gadget.parts) {
        part = withElementsMoved(part, moveElement);
    }
    return gadget;
}

Gadget withHexesMoved(Gadget gadget, Cell (*move)(Cell)) {
    gadget.board = mappedHexes(gadget.board, move);
    return withCellsMoved(std::move(gadget), move);
}

}  // namespace

const std::vector<ElementId>& Design::mark(const std::string& name) const {
    static const std::vector<ElementId> none;
    const auto found = marks.find(name);
    return found == marks.end() ? none : found->second;
}

bool holdsElement(const Board& board, ElementId element) {
    return element.kind == ElementKind::Cell
               ? board.contains(element.cell())
               : board.nodes().contains(element) || board.edges().contains(element);
}

std::string freshPortName(const Design& design) {
    NamePool names;
    for (const Port& port : design.ports) {
        names.reserve(port.name);
    }
    return names.fresh();
}

StampedPart withElementsMoved(StampedPart part, const ElementMap& move) {
    std::ranges::transform(part.elements, part.elements.begin(), move);
    part.design = withElementsMoved(std::move(part.design), move);
    return part;
}

Design withElementsMoved(Design design, const ElementMap& move) {
    for (Port& port : design.ports) {
        port.at = move(port.at);
    }
    for (auto& [name, elements] : design.marks) {
        std::ranges::transform(elements, elements.begin(), move);
    }
    return design;
}

Gadget turnedGadget(Gadget gadget, const Palette& palette) {
    if (gadget.board.kind() == BoardKind::Graph) {
        gadget.board =
            mappedSubgraph(gadget.board, [](Point point) { return Point{-point.y, point.x}; });
        return gadget;
    }
    if (gadget.board.kind() == BoardKind::Hex) {
        return withHexesMoved(std::move(gadget), turnedOffset);
    }
    const Extent extent = gadget.board.extent();
    gadget.board = withSettingsOf(turnedFragment(gadget.board, palette), gadget.board);
    return withCellsMoved(std::move(gadget), [extent](Cell at) { return turnedCell(at, extent); });
}

Gadget mirroredGadget(Gadget gadget, const Palette& palette) {
    if (gadget.board.kind() == BoardKind::Graph) {
        gadget.board =
            mappedSubgraph(gadget.board, [](Point point) { return Point{-point.x, point.y}; });
        return gadget;
    }
    if (gadget.board.kind() == BoardKind::Hex) {
        return withHexesMoved(std::move(gadget), mirroredOffset);
    }
    const Extent extent = gadget.board.extent();
    gadget.board = withSettingsOf(mirroredFragment(gadget.board, palette), gadget.board);
    return withCellsMoved(std::move(gadget),
                          [extent](Cell at) { return mirroredCell(at, extent); });
}

}  // namespace gadgetry
