#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/base/result.hpp"
#include "core/board/board.hpp"

namespace gadgetry {

/// Builds a graph board for a reader, within the limits and with unique node names.
class GraphBuilder {
public:
    Result<ElementId> addNode(const Node& node);
    /// Refuses past the limit.
    void addEdge(const Edge& edge);
    std::optional<ElementId> find(std::string_view name) const;

    Board& board() { return board_; }

private:
    Board board_{BoardKind::Graph};
    std::map<std::string, ElementId, std::less<>> named_;
};

Message tooManyNodes();
Message tooManyEdges();

/// A graph's nodes numbered from 0 without gaps, for rules and algorithms.
class NodeIndex {
public:
    explicit NodeIndex(const Board& board);

    int count() const { return countOf(ids_); }

    ElementId id(int index) const { return ids_[index]; }

    int of(ElementId id) const;

private:
    std::vector<ElementId> ids_;
};

}  // namespace gadgetry
