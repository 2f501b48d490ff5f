#include "core/games/hive/lab/ways.hpp"

#include <algorithm>

#include "core/board/cell_flood.hpp"
#include "core/board/hex.hpp"
#include "core/games/hive/format/notation.hpp"
#include "core/games/hive/hive.hpp"

namespace gadgetry::hive {

std::optional<Way> wayAt(const Gadget& gadget, const Port& port) {
    const Board& board = gadget.board;
    const Cell tip = port.at.cell();
    const auto leadsIn = [&](Cell step) { return !board.stack(ElementId::of(tip + step)).empty(); };
    if (board.stack(port.at).empty() || std::ranges::count_if(hexSteps, leadsIn) != 1) {
        return std::nullopt;
    }
    const Cell inward = *std::ranges::find_if(hexSteps, leadsIn);
    const Cell landing = landingOf(board, tip, inward);
    for (Cell cell = tip + inward; cell != landing; cell = cell + inward) {
        if (const Piece& top = board.stack(ElementId::of(cell)).back(); top.kind == grasshopper) {
            return Way{tip, Cell() - inward, false, sideOf(top), cell};
        }
    }
    const std::vector<Port>& ports = gadget.design.ports;
    const bool through = std::ranges::find(ports, ElementId::of(landing - inward), &Port::at) <
                         std::ranges::find(ports, port.at, &Port::at);
    return Way{tip, Cell() - inward, !through, opponent(port.mover), landing};
}

bool isAnchor(const Gadget& gadget, const Port& port) {
    return gadget.board.piece(port.at, spider) != nullptr;
}

Cell landingOf(const Board& board, Cell from, Cell step) {
    do {
        from = from + step;
    } while (!board.stack(ElementId::of(from)).empty());
    return from;
}

std::set<ElementId> partAround(const Board& board, Cell first) {
    return connectedCells(first, hexSteps,
                          [&](Cell cell) { return !board.stack(ElementId::of(cell)).empty(); });
}

std::string jumpText(Cell from, Cell to) {
    return textOf(HiveMove{from, to});
}

}  // namespace gadgetry::hive
