#pragma once

#include <array>
#include <vector>

#include "core/games/circuit/rules/netlist.hpp"

namespace gadgetry::maze {

using UnitId = Id<struct UnitTag>;

/// A circuit as a row of units along the top of a maze, with a wire below for each unit that feeds
/// another. A unit is an input or a gate of two inputs, so a wider gate is several.
struct Wiring {
    /// The frame of a gate's gadget, whose first three ports are the inputs and the output.
    static constexpr Extent frame{7, 5};
    static constexpr std::array<Cell, 3> ports = {{{1, 4}, {3, 4}, {5, 4}}};
    static constexpr int portRow = frame.height - 1;

    struct Unit {
        circuit::GateId gate;
        /// None or two, each with the part of the circuit that it stands for.
        std::vector<std::pair<UnitId, ElementId>> inputs = {};
        /// Where its frame begins.
        int left = 0;
        Cell output = {};
        /// Its wire runs in this row from the output's column to `wireEnd`, if that is further.
        int wireRow = 0;
        int wireEnd = 0;

        bool hasWire() const { return wireEnd > output.x; }

        Cell inputPort(int side) const { return Cell{left, 0} + ports[side]; }
    };

    /// Refuses (see `guarded`) a circuit that is too large.
    explicit Wiring(const Board& board);

    const Unit& operator[](UnitId id) const { return units[id.value]; }

    static Cell start() { return {1, 1}; }

    circuit::Netlist netlist;
    std::vector<Unit> units;
    /// By gate, the unit whose output is the gate's. Its other units come just before.
    std::vector<UnitId> lastUnit;
    Extent extent;

private:
    void addUnitsOf(circuit::GateId gate);
    void addUnit(Unit unit);
    void assignRows();
};

}  // namespace gadgetry::maze
