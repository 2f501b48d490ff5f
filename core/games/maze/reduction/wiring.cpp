#include "core/games/maze/reduction/wiring.hpp"

#include <algorithm>

namespace gadgetry::maze {

Wiring::Wiring(const Board& board) : netlist(board), lastUnit(netlist.count()), extent{2, 0} {
    constexpr int mostParts = 3000;
    if (netlist.count() + countOf(board.edges()) > mostParts) {
        refuse(msg("metatheorems", "The circuit may have at most %1 nodes and wires together.")
                   .arg(mostParts));
    }
    for (const circuit::GateId gate : netlist.order()) {
        addUnitsOf(gate);
    }
    assignRows();
}

void Wiring::addUnitsOf(circuit::GateId gate) {
    const circuit::Netlist::Entry& entry = netlist[gate];
    const auto input = [&](std::size_t index) {
        return std::pair(lastUnit[entry.inputs[index].value], entry.wires[index]);
    };
    if (entry.inputs.empty()) {
        addUnit({gate});
    } else {
        // A gate with one input gets it twice.
        addUnit({gate, {input(0), input(entry.inputs.size() == 1 ? 0 : 1)}});
    }
    for (std::size_t index = 2; index < entry.inputs.size(); ++index) {
        addUnit({gate, {{UnitId(countOf(units) - 1), entry.node}, input(index)}});
    }
    lastUnit[gate.value] = UnitId(countOf(units) - 1);
}

/// Neighbours share a wall.
void Wiring::addUnit(Unit unit) {
    constexpr int inputWidth = 4;
    unit.left = extent.width - 1;
    extent.width += (unit.inputs.empty() ? inputWidth : frame.width) - 1;
    unit.output = {extent.width - 2, portRow};
    for (int side = 0; side < countOf(unit.inputs); ++side) {
        units[unit.inputs[side].first.value].wireEnd = unit.inputPort(side).x;
    }
    units.push_back(std::move(unit));
}

/// Each wire takes the highest row that is free where it begins.
void Wiring::assignRows() {
    std::vector<int> rowEnds;
    for (Unit& unit : units) {
        if (!unit.hasWire()) {
            continue;
        }
        auto row = std::ranges::find_if(rowEnds, [&](int end) { return end < unit.output.x; });
        if (row == rowEnds.end()) {
            row = rowEnds.insert(row, 0);
        }
        *row = unit.wireEnd;
        unit.wireRow = portRow + 2 + 2 * static_cast<int>(row - rowEnds.begin());
    }
    extent.height = portRow + 2 + 2 * countOf(rowEnds);
}

}  // namespace gadgetry::maze
