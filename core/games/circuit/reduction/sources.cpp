#include <algorithm>
#include <string>

#include "core/base/random.hpp"
#include "core/board/edit/graph_edits.hpp"
#include "core/games/circuit/circuit.hpp"

namespace gadgetry::circuit {

namespace {

/// Inputs on the left, and each gate a column after its latest input. Gates alternate above and
/// below the middle, so that a long wire seldom runs through one.
void placeInColumns(BoardEdit& edit) {
    constexpr double spacing = 90;
    std::map<ElementId, int> columns;
    for (const auto& [id, wire] : edit.board().edges()) {
        columns[wire.to] = std::max(columns[wire.to], columns[wire.from] + 1);
    }
    std::map<int, int> filled;
    std::map<ElementId, Point> positions;
    for (const auto& [id, node] : edit.board().nodes()) {
        const int column = columns[id];
        const double shift = column == 0 ? 0 : std::array{1.9, 0.3, 1.4}[column % 3];
        positions[id] = Point{1.3 * column, shift + filled[column]++} * spacing;
    }
    moveNodes(edit, positions);
}

}  // namespace

Board randomInstance(std::uint64_t seed, int gates) {
    // Wires come from the latest nodes, so that most gates bear on the output.
    constexpr int reach = 5;
    Random random(seed);
    Board board(BoardKind::Graph);
    BoardEdit edit(board);
    const auto add = [&](const std::string& name, GateKind kind) {
        const ElementId node = edit.addNode({name});
        edit.put(descriptor().palette, node, {kindOf(kind)});
        return node;
    };
    ElementId last;
    const int inputs = random.between(2, reach - 1);
    for (int input = 1; input <= inputs; ++input) {
        last = add("x" + std::to_string(input), random.oneIn(3) ? GateKind::False : GateKind::True);
    }
    for (int gate = 1; gate <= gates; ++gate) {
        last = add("g" + std::to_string(gate), random.oneIn(2) ? GateKind::And : GateKind::Or);
        const int earliest = std::max(0, last.index - reach);
        const int choices = last.index - earliest;
        const int first = random.below(choices);
        const int fanIn = std::min(choices, random.oneIn(3) ? random.between(1, 3) : 2);
        for (int wire = 0; wire < fanIn; ++wire) {
            edit.addEdge({ElementId::node(earliest + (first + wire) % choices), last, true});
        }
    }
    edit.put(descriptor().palette, last, {outputPiece});
    placeInColumns(edit);
    return board;
}

Board majorityCircuit() {
    return game().read(JsonView::parse(R"({
        "nodes": [{"id": "x", "x": 0, "y": 0, "gate": "true"},
                  {"id": "y", "x": 0, "y": 120, "gate": "false"},
                  {"id": "z", "x": 0, "y": 240, "gate": "true"},
                  {"id": "both", "x": 140, "y": 0, "gate": "and"},
                  {"id": "one", "x": 140, "y": 120, "gate": "or"},
                  {"id": "two", "x": 280, "y": 180, "gate": "and"},
                  {"id": "most", "x": 420, "y": 90, "gate": "or"}],
        "edges": [["x", "both"], ["y", "both"], ["x", "one"], ["y", "one"], ["one", "two"],
                  ["z", "two"], ["both", "most"], ["two", "most"]],
        "output": "most"})"));
}

}  // namespace gadgetry::circuit
