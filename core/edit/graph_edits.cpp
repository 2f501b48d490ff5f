#include "core/edit/graph_edits.hpp"

#include <algorithm>

#include "core/base/limits.hpp"
#include "core/edit/pieces.hpp"

namespace gadgetry {
namespace {

NamePool nodeNames(const Board& board) {
    NamePool pool;
    for (const auto& [id, node] : board.nodes()) {
        pool.reserve(node.name);
    }
    return pool;
}

Point withinLimits(Point point) {
    constexpr double most = limits::coordinate;
    return {std::clamp(point.x, -most, most), std::clamp(point.y, -most, most)};
}

}  // namespace

ElementId addNamedNode(BoardEdit& edit, Point position) {
    return edit.addNode({nodeNames(edit.board()).fresh(), withinLimits(position)});
}

void moveNodes(BoardEdit& edit, const std::map<ElementId, Point>& positions) {
    for (const auto& [id, position] : positions) {
        Node node = edit.board().nodes().at(id);
        node.position = withinLimits(position);
        edit.setNode(id, node);
    }
}

bool renameNode(BoardEdit& edit, ElementId id, const std::string& name) {
    Node node = edit.board().nodes().at(id);
    if (name.empty() || (name != node.name && nodeNames(edit.board()).like(name) != name)) {
        return false;
    }
    node.name = name;
    edit.setNode(id, node);
    return true;
}

void deleteElements(BoardEdit& edit, const Selection& selection) {
    Selection edges;
    for (const auto& [id, edge] : edit.board().edges()) {
        if (selection.contains(id) || selection.contains(edge.from) ||
            selection.contains(edge.to)) {
            edges.insert(id);
        }
    }
    for (const ElementId id : edges) {
        edit.setStack(id, {});
        edit.setEdge(id, std::nullopt);
    }
    for (const ElementId id : selection) {
        if (id.kind != ElementKind::Node) {
            continue;
        }
        edit.setStack(id, {});
        edit.setNode(id, std::nullopt);
    }
}

Board copySubgraph(const Board& board, const Selection& selection) {
    Board fragment(BoardKind::Graph);
    for (const ElementId id : selection) {
        if (id.kind == ElementKind::Node) {
            fragment.setNode(id, board.nodes().at(id));
        }
    }
    for (const auto& [id, edge] : board.edges()) {
        if (selection.contains(edge.from) && selection.contains(edge.to)) {
            fragment.setEdge(id, edge);
        }
    }
    return fragment;
}

Selection pasteSubgraph(BoardEdit& edit, const Board& fragment, Point offset) {
    NamePool names = nodeNames(edit.board());
    std::map<ElementId, ElementId> copies;
    Selection pasted;
    for (auto [id, node] : fragment.nodes()) {
        node.name = names.like(node.name);
        node.position = withinLimits(node.position.value_or(Point()) + offset);
        copies[id] = edit.addNode(node);
        pasted.insert(copies[id]);
    }
    for (auto [id, edge] : fragment.edges()) {
        edge.from = copies.at(edge.from);
        edge.to = copies.at(edge.to);
        edit.addEdge(edge);
    }
    return pasted;
}

}  // namespace gadgetry
