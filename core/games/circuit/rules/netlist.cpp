#include "core/games/circuit/rules/netlist.hpp"

#include <algorithm>

#include "core/graph/graph_builder.hpp"

namespace gadgetry::circuit {
namespace {

/// The wires of one cycle. Each gate left out of the order is fed by another that is left out.
std::vector<ElementId> wiresOfACycle(const Netlist& netlist) {
    std::vector<bool> ordered(netlist.count());
    for (const GateId gate : netlist.order()) {
        ordered[gate.value] = true;
    }
    std::vector<int> metAt(netlist.count(), -1);
    std::vector<ElementId> wires;
    GateId gate(
        static_cast<int>(std::find(ordered.begin(), ordered.end(), false) - ordered.begin()));
    while (metAt[gate.value] < 0) {
        metAt[gate.value] = countOf(wires);
        const Netlist::Entry& entry = netlist[gate];
        const auto input =
            std::ranges::find_if(entry.inputs, [&](GateId from) { return !ordered[from.value]; });
        wires.push_back(entry.wires[input - entry.inputs.begin()]);
        gate = *input;
    }
    return {wires.begin() + metAt[gate.value], wires.end()};
}

}  // namespace

std::optional<GateKind> gateAt(const Board& board, ElementId node) {
    const Stack& stack = board.stack(node);
    if (stack.empty() || stack.front().kind >= outputPiece) {
        return std::nullopt;
    }
    return static_cast<GateKind>(stack.front().kind.value);
}

Netlist::Netlist(const Board& board) {
    const NodeIndex index(board);
    for (const auto& [id, node] : board.nodes()) {
        if (board.piece(id, outputPiece) != nullptr) {
            output_ = GateId(count());
        }
        gates_.push_back({id, node.name, gateAt(board, id).value_or(GateKind::False)});
    }
    for (const auto& [id, edge] : board.edges()) {
        Entry& fed = gates_[index.of(edge.to)];
        fed.inputs.emplace_back(index.of(edge.from));
        fed.wires.push_back(id);
        gates_[index.of(edge.from)].consumers.emplace_back(index.of(edge.to));
    }
    sortGates();
}

void Netlist::sortGates() {
    std::vector<int> waiting(gates_.size());
    for (int gate = 0; gate < count(); ++gate) {
        waiting[gate] = countOf(gates_[gate].inputs);
        if (waiting[gate] == 0) {
            order_.emplace_back(gate);
        }
    }
    // The order grows while it is read.
    for (std::size_t next = 0; next != order_.size();) {
        for (const GateId consumer : gates_[order_[next++].value].consumers) {
            if (--waiting[consumer.value] == 0) {
                order_.push_back(consumer);
            }
        }
    }
}

std::vector<Diagnostic> validateCircuit(const Board& board) {
    const Netlist netlist(board);
    std::vector<Diagnostic> problems;
    for (const Netlist::Entry& gate : netlist.gates()) {
        Message problem;
        if (!gateAt(board, gate.node)) {
            problem = msg("circuit", "Make “%1” an input or a gate.");
        } else if (isInput(gate.kind) && !gate.inputs.empty()) {
            problem = msg("circuit", "No wire may lead into the input “%1”.");
        } else if (!isInput(gate.kind) && gate.inputs.empty()) {
            problem = msg("circuit", "No wire leads into the gate “%1”.");
        }
        if (!problem.empty()) {
            problems.push_back({Severity::Error, problem.arg(gate.name), {gate.node}});
        }
    }
    if (countOf(netlist.order()) < netlist.count()) {
        problems.push_back(
            {Severity::Error, msg("circuit", "The wires form a cycle."), wiresOfACycle(netlist)});
    }
    if (!board.find(outputPiece)) {
        problems.push_back({Severity::Error, msg("circuit", "There is no output yet.")});
    }
    return problems;
}

}  // namespace gadgetry::circuit
