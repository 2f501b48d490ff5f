#include "core/gadget/gadget.hpp"

#include <algorithm>

#include "core/board/edit/graph_edits.hpp"
#include "core/board/edit/grid_edits.hpp"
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

Design withElementsMoved(Design design, const std::function<ElementId(ElementId)>& move) {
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
    const Extent extent = gadget.board.extent();
    gadget.board = withSettingsOf(turnedFragment(gadget.board, palette), gadget.board);
    gadget.design = withElementsMoved(gadget.design, [extent](ElementId at) {
        return ElementId::of(turnedCell(at.cell(), extent));
    });
    return gadget;
}

Gadget mirroredGadget(Gadget gadget, const Palette& palette) {
    if (gadget.board.kind() == BoardKind::Graph) {
        gadget.board =
            mappedSubgraph(gadget.board, [](Point point) { return Point{-point.x, point.y}; });
        return gadget;
    }
    const Extent extent = gadget.board.extent();
    gadget.board = withSettingsOf(mirroredFragment(gadget.board, palette), gadget.board);
    gadget.design = withElementsMoved(gadget.design, [extent](ElementId at) {
        return ElementId::of(mirroredCell(at.cell(), extent));
    });
    return gadget;
}

}  // namespace gadgetry
