#include "core/graph/planar/embedding.hpp"

// g++ 12 warns about Boost's own variables once it has inlined Chrobak and Payne's drawing.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/boyer_myrvold_planar_test.hpp>
#include <boost/graph/chrobak_payne_drawing.hpp>
#include <boost/graph/make_biconnected_planar.hpp>
#include <boost/graph/make_maximal_planar.hpp>
#include <boost/graph/planar_canonical_ordering.hpp>
#include <boost/graph/planar_face_traversal.hpp>

namespace gadgetry {
namespace {

using BoostGraph =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                          boost::property<boost::edge_index_t, int>>;
using BoostEdge = boost::graph_traits<BoostGraph>::edge_descriptor;
using Embedding = std::vector<std::vector<BoostEdge>>;
namespace planarity = boost::boyer_myrvold_params;

/// The make_* functions add edges without an index, so each embedding numbers them afresh.
void numberEdges(BoostGraph& graph) {
    int next = 0;
    for (const BoostEdge edge : boost::make_iterator_range(boost::edges(graph))) {
        boost::put(boost::edge_index, graph, edge, next++);
    }
}

BoostGraph boostGraphOf(const SimpleGraph& simple) {
    BoostGraph graph(simple.edges.begin(), simple.edges.end(), simple.nodes);
    numberEdges(graph);
    return graph;
}

Embedding embed(BoostGraph& graph) {
    numberEdges(graph);
    Embedding embedding(boost::num_vertices(graph));
    boost::boyer_myrvold_planarity_test(planarity::graph = graph,
                                        planarity::embedding = embedding.data());
    return embedding;
}

BoostGraph biconnected(const SimpleGraph& simple) {
    BoostGraph graph = boostGraphOf(simple);
    Embedding embedding = embed(graph);
    boost::make_biconnected_planar(graph, embedding.data());
    return graph;
}

struct FaceCollector : boost::planar_face_traversal_visitor {
    std::vector<std::vector<int>> faces;

    // Boost calls these by name.
    // NOLINTBEGIN(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)
    void begin_face() { faces.emplace_back(); }

    void next_vertex(std::size_t node) { faces.back().push_back(static_cast<int>(node)); }

    // NOLINTEND(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)
};

}  // namespace

bool isPlanar(const SimpleGraph& graph) {
    constexpr int smallestNonPlanar = 5;
    if (graph.nodes < smallestNonPlanar) {
        return true;
    }
    return countOf(graph.edges) <= 3 * graph.nodes - 6 &&
           boost::boyer_myrvold_planarity_test(boostGraphOf(graph));
}

std::optional<std::vector<std::pair<int, int>>> findNonPlanarEdges(const SimpleGraph& graph) {
    if (isPlanar(graph)) {
        return std::nullopt;
    }
    const BoostGraph converted = boostGraphOf(graph);
    std::vector<BoostEdge> witness;
    boost::boyer_myrvold_planarity_test(
        planarity::graph = converted, planarity::kuratowski_subgraph = std::back_inserter(witness));
    std::vector<std::pair<int, int>> edges;
    edges.reserve(witness.size());
    for (const BoostEdge edge : witness) {
        edges.push_back(graph.edges[boost::get(boost::edge_index, converted, edge)]);
    }
    return edges;
}

std::vector<std::vector<int>> edgesAroundNodes(const SimpleGraph& graph) {
    BoostGraph converted = boostGraphOf(graph);
    std::vector<std::vector<int>> around;
    for (const std::vector<BoostEdge>& edges : embed(converted)) {
        around.emplace_back();
        for (const BoostEdge edge : edges) {
            around.back().push_back(boost::get(boost::edge_index, converted, edge));
        }
    }
    return around;
}

std::vector<std::vector<int>> biconnectedFaces(const SimpleGraph& graph) {
    BoostGraph augmented = biconnected(graph);
    Embedding embedding = embed(augmented);
    FaceCollector collector;
    boost::planar_face_traversal(augmented, embedding.data(), collector);
    return collector.faces;
}

Drawing gridDrawing(const SimpleGraph& graph) {
    BoostGraph augmented = biconnected(graph);
    Embedding embedding = embed(augmented);
    boost::make_maximal_planar(augmented, embedding.data());
    embedding = embed(augmented);

    struct GridPoint {
        std::size_t x;
        std::size_t y;
    };

    std::vector<GridPoint> points(graph.nodes);
    const auto index = boost::get(boost::vertex_index, augmented);
    const auto embeddingMap = boost::make_iterator_property_map(embedding.begin(), index);
    std::vector<std::size_t> order;
    boost::planar_canonical_ordering(augmented, embeddingMap, std::back_inserter(order));
    boost::chrobak_payne_straight_line_drawing(
        augmented, embeddingMap, order.begin(), order.end(),
        boost::make_iterator_property_map(points.begin(), index));

    Drawing drawing;
    for (const GridPoint point : points) {
        drawing.push_back({static_cast<double>(point.x), static_cast<double>(point.y)});
    }
    return drawing;
}

}  // namespace gadgetry
