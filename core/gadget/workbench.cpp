#include "core/gadget/workbench.hpp"

#include <algorithm>

#include "core/board/edit/grid_edits.hpp"
#include "core/board/edit/hex_edits.hpp"
#include "core/board/edit/pieces.hpp"
#include "core/board/hex.hpp"

namespace gadgetry {

namespace {

Board liftCells(const Board& board, const Selection& selection) {
    const auto [left, right] = std::ranges::minmax(selection, {}, &ElementId::part);
    return copyFragment(board, CellBox::spanning({left.part, selection.begin()->index},
                                                 {right.part, selection.rbegin()->index}));
}

Board liftHexes(const Palette& palette, const Board& board, const Selection& selection) {
    std::vector<Cell> cells(selection.size());
    std::ranges::transform(selection, cells.begin(), &ElementId::cell);
    return HexFragment(board, cells).asBoard(palette);
}

/// An edge that leaves the selection ends in a port, on a node of its own.
void liftNodes(const Game& game, const Board& board, const Selection& selection, Gadget& gadget) {
    gadget.board = copySubgraph(board, selection);
    BoardEdit edit(gadget.board);
    NamePool names;
    for (const auto& [id, node] : gadget.board.nodes()) {
        names.reserve(node.name);
    }
    for (auto [id, edge] : board.edges()) {
        if (selection.contains(edge.from) == selection.contains(edge.to)) {
            continue;
        }
        if (countOf(gadget.design.ports) == mostPorts) {
            refuse(msg("lab",
                       "More than %1 edges leave the selection, and a gadget has no more ports "
                       "than that.")
                       .arg(mostPorts));
        }
        const bool leaves = selection.contains(edge.from);
        ElementId& outer = leaves ? edge.to : edge.from;
        const Point inner =
            board.nodes().at(leaves ? edge.from : edge.to).position.value_or(Point());
        const Point bend = edge.via.empty() ? board.nodes().at(outer).position.value_or(Point())
                                            : *(leaves ? edge.via.begin() : edge.via.end() - 1);
        const Point stub = inner + (bend - inner) * (90 / std::max(1.0, distance(bend, inner)));
        const std::string name = freshPortName(gadget.design);
        outer = edit.addNode({names.like(name), Point{std::round(stub.x), std::round(stub.y)}});
        edge.via.clear();
        edit.addEdge(edge);
        game.workbench()->preparePort(edit, outer);
        gadget.design.ports.push_back({name, outer});
    }
}

}  // namespace

void Rig::placePorts(const Gadget& gadget, Cell corner) {
    placedPorts_ = gadget.design.ports;
    for (Port& port : placedPorts_) {
        port.at =
            port.at.kind == ElementKind::Cell ? ElementId::of(port.at.cell() + corner) : port.at;
    }
    const Board& drawing = gadget.board;
    for (const auto& [id, node] : drawing.nodes()) {
        inside_.insert(id);
    }
    for (const auto& [id, edge] : drawing.edges()) {
        inside_.insert(id);
    }
    if (drawing.extent().cells() > 0) {
        addToInside(boxCells({corner + drawing.origin(), drawing.extent()}));
    } else if (drawing.kind() == BoardKind::Hex) {
        // A table has no border, so the gadget reaches as far as a piece can land on it.
        for (const auto& [element, stack] : drawing.stacks()) {
            inside_.insert(element);
            for (const Cell step : hexSteps) {
                inside_.insert(ElementId::of(element.cell() + step));
            }
        }
    }
}

void Rig::addToInside(const std::vector<Cell>& cells) {
    for (const Cell cell : cells) {
        inside_.insert(ElementId::of(cell));
    }
}

std::vector<Diagnostic> Workbench::validate(const Gadget& gadget) const {
    for (const Port& port : gadget.design.ports) {
        if (!holdsElement(gadget.board, port.at)) {
            return {{Severity::Error,
                     msg("lab",
                         "The port %1 is no longer on the board. Remove it from the list of ports.")
                         .arg(port.name)}};
        }
    }
    std::vector<Diagnostic> problems = validateDrawing(gadget);
    if (gadget.design.ports.empty()) {
        problems.push_back(
            {Severity::Error,
             msg("lab", "The gadget has no ports yet. Mark them with the Port tool.")});
    }
    return problems;
}

Interface Workbench::interfaceOf(const Gadget& gadget) const {
    Interface ports;
    ports.hasSupplies = options().supplies;
    ports.otherEvents = options().otherEvents;
    for (const Port& port : gadget.design.ports) {
        const PortRole role =
            holdsElement(gadget.board, port.at) ? roleOf(gadget, port) : PortRole::Indicator;
        if (role == PortRole::Signal) {
            ports.switches.push_back(port.name);
            ports.start[port.name] = startsOn(gadget, port);
        } else if (role == PortRole::Way) {
            ports.ways.push_back(port.name);
        }
        if (role == PortRole::Way && options().movers) {
            ports.movers[port.name] = port.mover;
        }
    }
    return ports;
}

Gadget liftGadget(const Game& game, const Board& board, const Selection& selection) {
    if (selection.empty()) {
        refuse(msg("lab", "There is nothing to make a gadget of."));
    }
    Gadget gadget;
    gadget.game = &game;
    gadget.design.contract = game.workbench()->options().contracts.front();
    if (board.kind() == BoardKind::Graph) {
        liftNodes(game, board, selection, gadget);
    } else {
        gadget.board = board.kind() == BoardKind::Hex
                           ? liftHexes(game.descriptor().palette, board, selection)
                           : liftCells(board, selection);
        for (const SettingEntry& setting : game.descriptor().palette.settings) {
            if (setting.key != game.descriptor().palette.sideSetting) {
                gadget.board.setSetting(setting.key, board.setting(setting.key));
            }
        }
    }
    game.workbench()->complete(gadget, board);
    return gadget;
}

}  // namespace gadgetry
