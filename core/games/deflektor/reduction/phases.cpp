#include "core/games/deflektor/reduction/phases.hpp"

#include <algorithm>
#include <set>

#include "core/base/limits.hpp"
#include "core/games/connectivity/connectivity.hpp"
#include "core/games/deflektor/solver/sight_graph.hpp"
#include "core/graph/graph_builder.hpp"
#include "core/trace/construction.hpp"

namespace gadgetry::deflektor {
namespace {

/// Stages run from left to right. In each, the layers lie one under the other, each a row.
class GraphDrawer {
public:
    GraphDrawer(const SightGraph& graph, Budget& budget)
        : graph_(graph), construction_(BoardKind::Graph, budget) {}

    std::pair<Board, Trace> draw() {
        construction_.open({msg("plates", "The start"),
                            msg("deflektor",
                                "Orbs can be lit in any order, so they are taken one after "
                                "another, and the exit last. Each gets a stage of the graph."),
                            {senderAt(0)}});
        construction_.as(msg("plates", "The start"));
        addHub(0, connectivity::token);
        construction_.close();
        for (int stage = 0; stage < countOf(graph_.goals()); ++stage) {
            addStage(stage);
        }
        return construction_.finish();
    }

private:
    static constexpr double across = 90;
    static constexpr double down = 120;

    ElementId senderAt(int place) const { return ElementId::of(graph_.senders()[place]); }

    double leftOf(int stage) const { return stage * across * (graph_.goalPlace() + 4); }

    void addHub(int stage, std::optional<PieceKind> piece) {
        const std::string number = std::to_string(stage);
        const ElementId hub = nodes_[graph_.hub(stage)] = construction_.addNode(
            {"hub" + number, Point{leftOf(stage), down * (graph_.phases() - 1) / 2}, number});
        if (piece) {
            construction_.stack(hub, {{*piece}});
        }
    }

    void addStage(int stage) {
        const Cell goal = graph_.goals()[stage];
        const bool isLast = stage + 1 == countOf(graph_.goals());
        const Message title = isLast
                                  ? msg("plates", "The exit")
                                  : msg("deflektor", "The orb at (%1, %2)").arg(goal.x).arg(goal.y);
        construction_.open({title,
                            msg("deflektor",
                                "A path crosses this stage exactly if the beam can be brought here "
                                "in some phase of the polarisers."),
                            {ElementId::of(goal)}});
        construction_.as(title);
        addHub(stage + 1, isLast ? std::optional(connectivity::goal) : std::nullopt);
        for (int phase = 0; phase < graph_.phases(); ++phase) {
            addLayer(stage, phase);
        }
        construction_.close();
    }

    void addLayer(int stage, int phase) {
        const ElementId goal = ElementId::of(graph_.goals()[stage]);
        const Message title = msg("deflektor", "Phase %1").arg(phase);
        construction_.open(
            {title,
             msg("deflektor",
                 "Here the polarisers have turned by %1 × 22.5°. The laser L, the mirrors in "
                 "reading "
                 "order and the goal G are joined where light can pass. A mirror can send it "
                 "anywhere, so no edge needs a direction.")
                 .arg(phase),
             {goal}});
        for (int place = 0; place <= graph_.goalPlace(); ++place) {
            const bool isMirror = place > 0 && place < graph_.goalPlace();
            const std::string label =
                isMirror ? "M" + std::to_string(place) : (place == 0 ? "L" : "G");
            // Mirrors zigzag, so that an edge does not run through those between its ends.
            const double lift = isMirror ? (place % 2 == 0 ? 28 : -28) : 0;
            construction_.as(title, {place < graph_.goalPlace() ? senderAt(place) : goal});
            nodes_[graph_.vertex(stage, phase, place)] = construction_.addNode(
                {label + "_" + std::to_string(stage) + "_" + std::to_string(phase),
                 Point{leftOf(stage) + across * (place + 2), down * phase + lift}, label});
        }
        construction_.as(msg("deflektor", "Light can pass here"), {});
        std::set<std::pair<VertexId, VertexId>> joined = {
            {graph_.hub(stage), graph_.vertex(stage, phase, 0)}};
        for (int place = 0; place <= graph_.goalPlace(); ++place) {
            const VertexId from = graph_.vertex(stage, phase, place);
            for (const SightGraph::Edge& edge : graph_.edgesFrom(from)) {
                if (edge.to != from) {
                    joined.insert(std::minmax(from, edge.to));
                }
            }
        }
        for (const auto& [from, to] : joined) {
            construction_.addEdge({nodes_.at(from), nodes_.at(to)});
        }
        construction_.close();
    }

    const SightGraph& graph_;
    Construction construction_;
    std::map<VertexId, ElementId> nodes_;
};

class PhaseGraph final : public Reduction {
public:
    Message name() const override { return connectivity::descriptor().name; }

    std::string targetGame() const override { return connectivity::descriptor().id; }

    Size measure(const Board& source, const Variation& /*variation*/,
                 Budget& budget) const override {
        constexpr std::int64_t largeFrom = 5'000;
        const Level level(source);
        const SightGraph graph(level, budget);
        spendOrRefuse(budget, 0);
        if (graph.vertexCount() > limits::graphNodes) {
            refuse(tooManyNodes());
        }
        std::int64_t edges = 0;
        for (VertexId vertex; vertex.value < graph.vertexCount(); ++vertex.value) {
            edges += std::ssize(graph.edgesFrom(vertex));
        }
        if (edges > limits::graphEdges) {
            refuse(tooManyEdges());
        }
        return {graph.vertexCount() + edges,
                msg("deflektor", "The graph will have %1 nodes.").arg(graph.vertexCount()),
                graph.vertexCount() >= largeFrom};
    }

    Stage build(const Board& source, const Variation& /*variation*/,
                Budget& budget) const override {
        const Level level(source);
        const SightGraph graph(level, budget);
        auto [board, trace] = GraphDrawer(graph, budget).draw();
        return {std::move(board), std::move(trace)};
    }
};

}  // namespace

std::shared_ptr<const Reduction> phaseGraph() {
    return std::make_shared<PhaseGraph>();
}

Board shutterLevel() {
    return game().draw({"#########", "#>..m.-*#", "####.####", "####-####", "####.####",
                        "#x..m####", "#########"});
}

}  // namespace gadgetry::deflektor
