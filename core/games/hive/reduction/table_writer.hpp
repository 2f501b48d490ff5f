#pragma once

#include "core/games/hive/reduction/assembly.hpp"
#include "core/trace/construction.hpp"

namespace gadgetry::hive::layout {

/// Writes an assembly's parts and wires into the open step of a construction.
class TableWriter {
public:
    TableWriter(Construction& construction, const Assembly& assembly)
        : construction_(construction), assembly_(assembly) {}

    void stamp(int index);
    /// The Ants, and then a step for each gadget between two of the wires and for each crossing.
    void addWires(const std::vector<Wire>& wires, const std::vector<ElementId>& sources);

    void lightPart(int index);
    /// With the parts that they lead to.
    void lightWires(const std::vector<Wire>& wires);
    /// A step of its own, once everything is on the table.
    void showTree(std::vector<ElementId> sources);

private:
    void addWirePart(int index, const std::vector<ElementId>& sources);
    void addCrossing(Cell cell, const std::vector<ElementId>& sources);
    /// For each piece, the one before it on a shortest way from the first Grasshopper.
    std::map<ElementId, ElementId> waysFromStart() const;

    Construction& construction_;
    const Assembly& assembly_;
};

}  // namespace gadgetry::hive::layout
