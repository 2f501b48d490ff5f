#pragma once

#include <functional>

#include "core/games/hive/reduction/assembly.hpp"
#include "core/games/hive/reduction/spare_chain.hpp"
#include "core/trace/construction.hpp"

namespace gadgetry::hive::layout {

/// Writes an assembly's parts and wires into the open step of a construction.
class TableWriter {
public:
    /// The clause that a wire leaves, as the schematic knows it.
    struct Clause {
        ElementId source;
        std::string label;
    };

    TableWriter(Construction& construction, const Assembly& assembly)
        : construction_(construction), assembly_(assembly) {}

    void stamp(int index);
    /// The Ants of one list of the assembly's wires, and then a step for each gadget between two of
    /// them and for each crossing. The connection gets its course here.
    void addWires(int list, const std::vector<ElementId>& sources, Connection connection,
                  const std::optional<Clause>& clause = {});

    /// A step of its own, once the gadgets and wires are on the table.
    void equaliseSets(const Stencils& stencils);

    /// A step that builds nothing.
    void showMissingBugs();
    void lightPart(int index);
    /// With the parts that they lead to.
    void lightWires(const std::vector<Wire>& wires);
    /// A step of its own, once everything is on the table.
    void showTree(std::vector<ElementId> sources);

private:
    void stamp(const Part& part, const std::function<Cell(Cell)>& hexOf);
    void addSpareChain(const SpareChain& chain, const Stencil& cap);
    /// Where the first Grasshopper waits.
    Cell opener() const;
    std::vector<Point> courseOf(int list) const;
    void addWirePart(int index, std::vector<ElementId> sources,
                     const std::optional<Clause>& clause);
    void addCrossing(Cell cell, const std::vector<ElementId>& sources);
    /// For each piece, the one before it on a shortest way from the first Grasshopper.
    std::map<ElementId, ElementId> waysFromStart() const;

    Construction& construction_;
    const Assembly& assembly_;
    std::optional<Cell> endOfSpares_;
};

}  // namespace gadgetry::hive::layout
