#include <map>

#include "core/frameworks/tours/slot_layout.hpp"
#include "core/graph/planar/planarity.hpp"

namespace gadgetry::tours {
namespace {

constexpr int fewestTourNodes = 4;
constexpr int mostTourNodes = 1000;

std::optional<Diagnostic> improperEdges(const Board& graph, Edges edges) {
    const bool directed = edges == Edges::Directed;
    std::vector<ElementId> offenders;
    for (const auto& [id, edge] : graph.edges()) {
        if (edge.directed != directed || edge.from == edge.to || edge.length > 1) {
            offenders.push_back(id);
        }
    }
    if (offenders.empty()) {
        return std::nullopt;
    }
    const Edge& first = graph.edges().at(offenders.front());
    const Message text =
        directed ? msg("metatheorems",
                       "The edge from “%1” to “%2” must be directed, of length 1 and no loop.")
                 : msg("metatheorems",
                       "The edge from “%1” to “%2” must be undirected, of length 1 and no loop.");
    return Diagnostic{
        Severity::Error,
        text.arg(graph.nodes().at(first.from).name).arg(graph.nodes().at(first.to).name),
        offenders};
}

std::optional<Diagnostic> improperDegrees(const Board& graph, Edges edges) {
    const bool directed = edges == Edges::Directed;
    std::map<ElementId, int> in;
    std::map<ElementId, int> out;
    for (const auto& [id, edge] : graph.edges()) {
        ++out[edge.from];
        ++in[edge.to];
    }
    std::vector<ElementId> offenders;
    for (const auto& [id, node] : graph.nodes()) {
        if (in[id] + out[id] != 3 || (directed && (in[id] == 0 || out[id] == 0))) {
            offenders.push_back(id);
        }
    }
    if (offenders.empty()) {
        return std::nullopt;
    }
    const Message text =
        directed
            ? msg("metatheorems", "Node “%1” needs one edge in and two out, or two in and one out.")
            : msg("metatheorems", "Node “%1” needs exactly three edges.");
    return Diagnostic{Severity::Error, text.arg(graph.nodes().at(offenders.front()).name),
                      offenders};
}

}  // namespace

std::optional<Diagnostic> objectionToTour(const Board& graph, Edges edges, Budget& budget) {
    Diagnostic wrongSize{Severity::Error, msg("metatheorems", "The graph must have %1 to %2 nodes.")
                                              .arg(fewestTourNodes)
                                              .arg(mostTourNodes)};
    if (countOf(graph.nodes()) > mostTourNodes) {
        return wrongSize;
    }
    if (std::optional<Diagnostic> found = improperEdges(graph, edges)) {
        return found;
    }
    if (std::optional<Diagnostic> found = improperDegrees(graph, edges)) {
        return found;
    }
    if (countOf(graph.nodes()) < fewestTourNodes) {
        return wrongSize;
    }
    const PlanarityReport report = testPlanarity(graph, budget);
    spendOrRefuse(budget, 0);
    if (report.planarity == Planarity::Planar) {
        return std::nullopt;
    }
    // A subdivided K₅ needs nodes of degree 4.
    return Diagnostic{
        Severity::Error,
        msg("metatheorems", "The graph is not planar. It contains a subdivided K₃,₃."),
        report.witness};
}

}  // namespace gadgetry::tours
