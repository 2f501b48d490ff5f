#include "core/games/ncl/rules/network.hpp"

#include "core/base/interruption.hpp"

namespace gadgetry::ncl {

Network::Network(const Board& board) : nodes_(board), arcsAt_(nodes_.count()) {
    for (const auto& [id, node] : board.nodes()) {
        loose_.push_back(board.piece(id, loosePiece) != nullptr);
    }
    for (const auto& [id, edge] : board.edges()) {
        interruptionPoint();
        Arc arc{id, vertexOf(edge.from), vertexOf(edge.to), weightOf(edge)};
        if (!board.stack(id).empty()) {
            arc.target = board.stack(id).front().kind == reversePiece;
        }
        arcsAt_[arc.tail.value].emplace_back(arcCount());
        if (arc.head != arc.tail) {
            arcsAt_[arc.head.value].emplace_back(arcCount());
        }
        arcs_.push_back(arc);
    }
}

int Network::inflow(VertexId vertex, const Flags& flipped) const {
    int sum = 0;
    for (const ArcId arc : arcsAt(vertex)) {
        sum += headOf(arc, flipped) == vertex ? (*this)[arc].weight : 0;
    }
    return sum;
}

bool Network::canFlip(ArcId arc, const Flags& flipped) const {
    const VertexId head = headOf(arc, flipped);
    return (*this)[arc].tail == (*this)[arc].head || isLoose(head) ||
           inflow(head, flipped) - (*this)[arc].weight >= neededInflow;
}

std::vector<ElementId> Network::starved(const Flags& flipped) const {
    std::vector<ElementId> nodes;
    for (VertexId vertex; vertex.value < vertexCount(); ++vertex.value) {
        if (!isLoose(vertex) && inflow(vertex, flipped) < neededInflow) {
            nodes.push_back(elementOf(vertex));
        }
    }
    return nodes;
}

Flags Network::targetConfiguration() const {
    Flags flipped(arcCount());
    for (int arc = 0; arc < arcCount(); ++arc) {
        if (arcs_[arc].target == true) {
            flipped.flip(arc);
        }
    }
    return flipped;
}

}  // namespace gadgetry::ncl
