#pragma once

#include "core/gadget/kit.hpp"
#include "core/logic/formula.hpp"

namespace gadgetry::ncl {

using PartId = Id<struct CircuitPartTag>;

/// Each is a gadget. Its ports are given in their order.
enum class PartKind : std::uint8_t {
    /// Out.
    Source,
    /// In.
    Latch,
    /// In.
    Free,
    /// An out that never turns on.
    Forced,
    /// Sweep, copy, out.
    Or,
    /// Sweep, try, out.
    And,
    /// In, bus, copy.
    Fanout,
    /// Bus in, sweep in, bus out, sweep out.
    Crossover,
    /// Try in, positive, negative, try out.
    Exists,
    /// The same, then satisfied in and out.
    Forall
};

/// The kit's role for each kind.
inline constexpr std::array partRoles = {"source", "final-latch", "free",      "forced", "or",
                                         "and",    "fanout",      "crossover", "exists", "forall"};

struct Terminal {
    PartId part;
    int port = 0;

    auto operator<=>(const Terminal&) const = default;
};

struct Part {
    PartKind kind;
    /// In the table: x counts along the try wire, and y across the lines of the bus.
    Cell slot;
    Point origin = {};
    std::optional<int> clause = {};
    /// What a quantifier sets, or what a part on the bus handles.
    std::optional<Literal> literal = {};

    /// The row of quantifiers is drawn with top and bottom swapped, and the clauses' parts with
    /// rows and columns swapped. Both are reflections, so no wires come to cross.
    Point reflected(Point offset) const;

    /// The place on the board of a point of its gadget.
    Point onBoard(Point offset) const { return origin + reflected(offset); }
};

struct CircuitWire {
    Terminal producer;
    Terminal consumer;
    /// The line of the bus that it runs along, if it has to get there first.
    std::optional<int> row = {};
    /// From the producer on.
    std::vector<Point> via = {};
};

/// The parts are in an order in which each comes after those that it reads, but for the way back.
struct CircuitPlan {
    /// By kind.
    std::vector<KitRole> roles;
    std::vector<Part> parts;
    std::vector<CircuitWire> wires;
    std::int64_t nodes = 0;

    const Part& operator[](PartId id) const { return parts[id.value]; }

    const KitRole& roleOf(PartKind kind) const { return roles[static_cast<std::size_t>(kind)]; }

    const Gadget& gadgetOf(PartId id) const { return *roleOf((*this)[id].kind).gadget; }
};

/// The index, among a gadget's edges, of the one at a port.
int edgeAtPort(const Gadget& gadget, int port);

/// Refuses (see `guarded`) past the limit on nodes.
CircuitPlan planCircuit(const Formula& formula, const Kit& kit);

}  // namespace gadgetry::ncl
