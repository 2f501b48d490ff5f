#include "core/gadget/parts.hpp"

#include <algorithm>

#include "core/board/edit/hex_edits.hpp"
#include "core/gadget/workbench.hpp"
#include "core/game/game.hpp"

namespace gadgetry {
namespace {

void copyNodesOfPart(const Board& board, const StampedPart& part, Gadget& gadget) {
    const Selection nodes(part.elements.begin(), part.elements.end());
    gadget.board = copySubgraph(board, nodes);
    BoardEdit edit(gadget.board);
    for (Port& port : gadget.design.ports) {
        const auto edge = board.edges().find(port.at);
        if (edge != board.edges().end() &&
            nodes.contains(edge->second.from) != nodes.contains(edge->second.to)) {
            port.at =
                addStub(edit, board, edge->second, nodes.contains(edge->second.from), port.name);
            gadget.game->workbench()->preparePort(edit, port.at);
        }
    }
    std::erase_if(gadget.design.ports,
                  [&](const Port& port) { return !gadget.board.nodes().contains(port.at); });
}

void copyCellsOfPart(const Board& board, const StampedPart& part, Gadget& gadget) {
    Cell origin;
    if (board.kind() == BoardKind::Grid) {
        origin = boxOfPart(part).corner;
        gadget.board = copyFragment(board, boxOfPart(part));
    } else {
        std::vector<Cell> cells(part.elements.size());
        std::ranges::transform(part.elements, cells.begin(), &ElementId::cell);
        const HexFragment fragment(board, cells);
        origin = fragment.middle();
        gadget.board = fragment.asBoard(gadget.game->descriptor().palette);
    }
    gadget.design = withElementsMoved(
        part.design, [origin](ElementId at) { return ElementId::of(at.cell() - origin); });
}

}  // namespace

StampedPart wholePartOf(const Gadget& gadget, std::string name) {
    const Board& board = gadget.board;
    const Design& design = gadget.design;
    StampedPart part{
        std::move(name),
        {},
        {.ports = design.ports, .contract = design.contract, .conditions = design.conditions}};
    if (board.kind() == BoardKind::Grid) {
        part.elements = {ElementId::of({}), ElementId::of(CellBox{{}, board.extent()}.farCorner())};
        return part;
    }
    for (const auto& [id, node] : board.nodes()) {
        part.elements.push_back(id);
    }
    if (board.kind() == BoardKind::Hex) {
        std::ranges::transform(filledHexes(board, gadget.game->descriptor().palette),
                               std::back_inserter(part.elements), ElementId::of);
    }
    return part;
}

CellBox boxOfPart(const StampedPart& part) {
    return CellBox::spanning(part.elements.front().cell(), part.elements.back().cell());
}

bool partHolds(const Board& board, const StampedPart& part, ElementId element) {
    if (board.kind() == BoardKind::Grid) {
        return boxOfPart(part).contains(element.cell());
    }
    if (const auto edge = board.edges().find(element); edge != board.edges().end()) {
        return partHolds(board, part, edge->second.from) && partHolds(board, part, edge->second.to);
    }
    return std::ranges::count(part.elements, element) > 0;
}

Gadget gadgetOfPart(const Game& game, const Board& board, const StampedPart& part) {
    Gadget gadget{&game, part.name, Board(board.kind()), part.design};
    (board.kind() == BoardKind::Graph ? copyNodesOfPart : copyCellsOfPart)(board, part, gadget);
    BoardEdit edit(gadget.board);
    dropDanglingLinks(edit);
    const Palette& palette = game.descriptor().palette;
    for (const SettingEntry& setting : palette.settings) {
        if (setting.key != palette.sideSetting) {
            gadget.board.setSetting(setting.key, board.setting(setting.key));
        }
    }
    return gadget;
}

std::string freshPartName(const std::vector<StampedPart>& parts, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; std::ranges::count(parts, name, &StampedPart::name) > 0; ++number) {
        name = wanted + " " + std::to_string(number);
    }
    return name;
}

}  // namespace gadgetry
