#pragma once

#include "core/games/ncl/ncl.hpp"
#include "core/graph/graph_builder.hpp"
#include "core/rules/rules.hpp"

namespace gadgetry::ncl {

using VertexId = Id<struct NclVertexTag>;
/// An edge's index, which is also the text of the move that flips it.
using ArcId = Id<struct NclArcTag>;

/// A board's graph with nodes and edges numbered from 0. A configuration is a Flags of the edges
/// that are flipped from how the board has them.
class Network {
public:
    struct Arc {
        ElementId element;
        VertexId tail;
        VertexId head;
        int weight = 2;
        /// Whether it must end up flipped, if it has a target.
        std::optional<bool> target = {};
    };

    explicit Network(const Board& board);

    int vertexCount() const { return nodes_.count(); }

    int arcCount() const { return countOf(arcs_); }

    const Arc& operator[](ArcId arc) const { return arcs_[arc.value]; }

    ElementId elementOf(VertexId vertex) const { return nodes_.id(vertex.value); }

    VertexId vertexOf(ElementId node) const { return VertexId(nodes_.of(node)); }

    /// A loop is listed once.
    const std::vector<ArcId>& arcsAt(VertexId vertex) const { return arcsAt_[vertex.value]; }

    bool isLoose(VertexId vertex) const { return loose_[vertex.value]; }

    VertexId headOf(ArcId arc, const Flags& flipped) const {
        return flipped[arc.value] ? (*this)[arc].tail : (*this)[arc].head;
    }

    int inflow(VertexId vertex, const Flags& flipped) const;
    bool canFlip(ArcId arc, const Flags& flipped) const;
    /// The nodes whose inflow is too small.
    std::vector<ElementId> starved(const Flags& flipped) const;
    /// Each edge at its target, and those without one as they are.
    Flags targetConfiguration() const;

private:
    NodeIndex nodes_;
    std::vector<Arc> arcs_;
    std::vector<std::vector<ArcId>> arcsAt_;
    std::vector<bool> loose_;
};

inline std::string moveOf(ArcId arc) {
    return std::to_string(arc.value);
}

}  // namespace gadgetry::ncl
