#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/games/circuit/circuit.hpp"

namespace gadgetry::circuit {

using GateId = Id<struct GateTag>;

std::optional<GateKind> gateAt(const Board& board, ElementId node);

/// A board's gates, numbered in the order of its nodes. A node without a gate is a false input.
class Netlist {
public:
    struct Entry {
        ElementId node;
        std::string name;
        GateKind kind = GateKind::False;
        std::vector<GateId> inputs = {};
        /// The edge of each input.
        std::vector<ElementId> wires = {};
        std::vector<GateId> consumers = {};
    };

    explicit Netlist(const Board& board);

    int count() const { return countOf(gates_); }

    const std::vector<Entry>& gates() const { return gates_; }

    const Entry& operator[](GateId id) const { return gates_[id.value]; }

    GateId output() const { return output_; }

    /// The inputs, and then each gate after those that feed it. Gates on or behind a cycle are left
    /// out.
    const std::vector<GateId>& order() const { return order_; }

private:
    void sortGates();

    std::vector<Entry> gates_;
    std::vector<GateId> order_;
    GateId output_;
};

std::vector<Diagnostic> validateCircuit(const Board& board);

}  // namespace gadgetry::circuit
