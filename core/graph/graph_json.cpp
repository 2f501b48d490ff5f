#include "core/graph/graph_json.hpp"

#include <cmath>
#include <limits>

#include <nlohmann/json.hpp>

#include "core/base/limits.hpp"
#include "core/base/text.hpp"

namespace gadgetry {
namespace {

Node readNode(const JsonView& entry) {
    if (entry.isText()) {
        return {entry.text()};
    }
    Node node{entry.at("id").name()};
    if (entry.find("x") || entry.find("y")) {
        node.position = Point{entry.at("x").number(-limits::coordinate, limits::coordinate),
                              entry.at("y").number(-limits::coordinate, limits::coordinate)};
    }
    if (const auto label = entry.find("label")) {
        node.label = label->name();
    }
    if (const auto colour = entry.find("colour")) {
        node.tint = Tint(colour->integer(0, limits::variables));
    }
    return node;
}

Edge readEdge(const JsonView& entry, const GraphBuilder& graph, const EdgeOptions& options) {
    if (entry.isList()) {
        const std::vector<JsonView> parts = entry.list(2, options.lengths ? 3 : 2);
        return {readNodeName(parts[0], graph), readNodeName(parts[1], graph),
                options.alwaysDirected,
                parts.size() == 3 ? parts[2].integer(1, limits::graphEdges) : 1};
    }
    Edge edge{readNodeName(entry.at("from"), graph), readNodeName(entry.at("to"), graph),
              options.alwaysDirected};
    if (const auto directed = entry.find("directed")) {
        if (options.alwaysDirected && !directed->boolean()) {
            directed->reject(msg("graph", "Every edge of this game is directed."));
        }
        edge.directed = directed->boolean();
    }
    if (const auto length = entry.find("length")) {
        edge.length = length->integer(1, options.lengths ? limits::graphEdges : 1);
    }
    if (const auto weight = entry.find("weight"); weight && options.weights) {
        edge.weight = weight->number(std::numeric_limits<double>::lowest(),
                                     std::numeric_limits<double>::max());
    }
    if (const auto label = entry.find("label")) {
        edge.label = label->name();
    }
    for (const JsonView& bend : entry.listAt("via")) {
        const std::vector<JsonView> pair = bend.list(2, 2);
        edge.via.push_back({pair[0].number(-limits::coordinate, limits::coordinate),
                            pair[1].number(-limits::coordinate, limits::coordinate)});
    }
    return edge;
}

Json numberJson(double value) {
    const bool whole = value == std::floor(value) && std::abs(value) <= limits::coordinate;
    return whole ? Json(static_cast<int>(value)) : Json(value);
}

Json edgeJson(const Board& board, const Edge& edge, const EdgeOptions& options) {
    const std::string& from = board.nodes().at(edge.from).name;
    const std::string& to = board.nodes().at(edge.to).name;
    if (edge.directed == options.alwaysDirected && !edge.weight && edge.label.empty() &&
        edge.via.empty()) {
        return edge.length > 1 ? Json::array({from, to, edge.length}) : Json::array({from, to});
    }
    Json entry = {{"from", from}, {"to", to}};
    if (edge.directed != options.alwaysDirected) {
        entry["directed"] = edge.directed;
    }
    if (edge.length > 1) {
        entry["length"] = edge.length;
    }
    if (edge.weight) {
        entry["weight"] = numberJson(*edge.weight);
    }
    if (!edge.label.empty()) {
        entry["label"] = edge.label;
    }
    for (const Point bend : edge.via) {
        entry["via"].push_back({numberJson(bend.x), numberJson(bend.y)});
    }
    return entry;
}

}  // namespace

ElementId readNodeName(const JsonView& name, const GraphBuilder& graph) {
    const std::optional<ElementId> node = graph.find(name.name());
    if (!node) {
        name.reject(msg("graph", "There is no node “%1”.").arg(excerpt(name.name())));
    }
    return *node;
}

GraphBuilder readGraph(const JsonView& position, const EdgeOptions& options) {
    GraphBuilder graph;
    for (const JsonView& entry : position.at("nodes").list(0, limits::graphNodes)) {
        const Result<ElementId> added = graph.addNode(readNode(entry));
        if (!added) {
            entry.reject(added.error().cause);
        }
    }
    for (const JsonView& entry : position.listAt("edges")) {
        graph.addEdge(readEdge(entry, graph, options));
    }
    return graph;
}

void writeGraph(const Board& board, const EdgeOptions& options, Json& position) {
    Json nodes = Json::array();
    for (const auto& [id, node] : board.nodes()) {
        Json entry = {{"id", node.name}};
        if (node.position) {
            entry["x"] = numberJson(node.position->x);
            entry["y"] = numberJson(node.position->y);
        }
        if (!node.label.empty()) {
            entry["label"] = node.label;
        }
        if (node.tint != Tint()) {
            entry["colour"] = node.tint.value;
        }
        nodes.push_back(std::move(entry));
    }
    Json edges = Json::array();
    for (const auto& [id, edge] : board.edges()) {
        edges.push_back(edgeJson(board, edge, options));
    }
    position["nodes"] = std::move(nodes);
    position["edges"] = std::move(edges);
}

}  // namespace gadgetry
