#include "core/graph/graph_builder.hpp"

#include <algorithm>

#include "core/base/limits.hpp"
#include "core/base/text.hpp"

namespace gadgetry {

Message tooManyNodes() {
    return msg("graph", "The graph has more than the limit of %1 nodes.").arg(limits::graphNodes);
}

Message tooManyEdges() {
    return msg("graph", "The graph has more than the limit of %1 edges.").arg(limits::graphEdges);
}

Result<ElementId> GraphBuilder::addNode(const Node& node) {
    if (countOf(named_) >= limits::graphNodes) {
        return Error{tooManyNodes()};
    }
    if (node.name.empty()) {
        return Error{msg("graph", "A node needs a name.")};
    }
    if (!isUtf8(node.name + " " + node.label)) {
        return Error{notUtf8()};
    }
    const ElementId id = ElementId::node(countOf(named_));
    if (!named_.try_emplace(node.name, id).second) {
        return Error{msg("graph", "Two nodes are called “%1”.").arg(excerpt(node.name))};
    }
    board_.setNode(id, node);
    return id;
}

void GraphBuilder::addEdge(const Edge& edge) {
    if (countOf(board_.edges()) >= limits::graphEdges) {
        refuse(tooManyEdges());
    }
    if (!edge.label.empty() && !isUtf8(edge.label)) {
        refuse(notUtf8());
    }
    board_.setEdge(ElementId::edge(countOf(board_.edges())), edge);
}

std::optional<ElementId> GraphBuilder::find(std::string_view name) const {
    const auto found = named_.find(name);
    return found == named_.end() ? std::nullopt : std::optional(found->second);
}

NodeIndex::NodeIndex(const Board& board) {
    for (const auto& [id, node] : board.nodes()) {
        ids_.push_back(id);
    }
}

int NodeIndex::of(ElementId id) const {
    // Unless a node was deleted, the serial numbers have no gaps.
    if (id.index >= 0 && id.index < count() && ids_[id.index] == id) {
        return id.index;
    }
    return static_cast<int>(std::ranges::lower_bound(ids_, id) - ids_.begin());
}

}  // namespace gadgetry
