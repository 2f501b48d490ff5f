#pragma once

#include "core/games/ncl/reduction/circuit_plan.hpp"
#include "core/games/ncl/rules/network.hpp"
#include "core/trace/reduction.hpp"

namespace gadgetry::ncl {

/// For each part, the board's edge for each edge of its gadget.
using PartEdges = std::vector<std::vector<ArcId>>;

/// Turns a strategy of the formula into flips. A universal variable is proved true, the proof is
/// played backwards, and then it is proved false; so each one about triples the length.
class CircuitGuide final : public Guide {
public:
    /// The plan must have only built-in gadgets.
    CircuitGuide(CircuitPlan plan, PartEdges edges, const Board& board);

    std::optional<Line> read(const Match& target) const override;
    Line follow(Match& target, const Adviser& adviser) const override;

    bool translates(int ply) const override { return ply < countOf(quantifiers_); }

private:
    class Script;

    /// The wires that a gadget's mark lists.
    std::vector<ArcId> wiresOf(PartId part, const std::string& mark) const;

    CircuitPlan plan_;
    PartEdges edges_;
    Network network_;
    std::vector<PartId> quantifiers_;
    /// For each part, the wires at its ports that it reads, by port.
    std::vector<std::map<int, ArcId>> inputs_;
};

}  // namespace gadgetry::ncl
