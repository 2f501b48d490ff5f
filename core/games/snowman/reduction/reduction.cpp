#include "core/games/snowman/reduction/reduction.hpp"

#include "core/games/snowman/reduction/level_builder.hpp"
#include "core/games/snowman/reduction/level_guide.hpp"
#include "core/graph/planar/planarity.hpp"

namespace gadgetry::snowman {

namespace {

std::optional<Diagnostic> improperVertex(const Board& source, const ncl::Network& network) {
    std::vector<ElementId> nodes;
    for (ncl::VertexId vertex; vertex.value < network.vertexCount(); ++vertex.value) {
        const std::vector<ncl::ArcId>& arcs = network.arcsAt(vertex);
        const auto light =
            std::ranges::count_if(arcs, [&](ncl::ArcId arc) { return network[arc].weight == 1; });
        const bool loop = std::ranges::any_of(
            arcs, [&](ncl::ArcId arc) { return network[arc].tail == network[arc].head; });
        if (arcs.size() != 3 || light % 2 != 0 || loop || network.isLoose(vertex)) {
            nodes.push_back(network.elementOf(vertex));
        }
    }
    if (nodes.empty()) {
        return std::nullopt;
    }
    return Diagnostic{Severity::Error,
                      msg("snowman",
                          "Node %1 is neither an AND (three edges of weights 1, 1 and 2) nor an OR "
                          "(three of weight 2).")
                          .arg(source.nodes().at(nodes.front()).name),
                      nodes};
}

std::optional<Diagnostic> improperTarget(const Board& source, const ncl::Network& network) {
    std::vector<ElementId> aimless;
    int first = 0;
    for (ncl::ArcId arc(network.arcCount() - 1); arc.value >= 0; --arc.value) {
        if (!network[arc].target) {
            aimless.push_back(network[arc].element);
            first = arc.value;
        }
    }
    if (!aimless.empty()) {
        return Diagnostic{
            Severity::Error,
            msg("snowman",
                "Every edge needs a target, and edge %1 has none. Mark each Keep or Reverse.")
                .arg(first),
            aimless};
    }
    const std::vector<ElementId> starved = network.starved(network.targetConfiguration());
    if (!starved.empty()) {
        return Diagnostic{
            Severity::Error,
            msg("snowman", "The target is no legal configuration: node %1 would lack inflow.")
                .arg(source.nodes().at(starved.front()).name),
            starved};
    }
    return std::nullopt;
}

class SnowmanReduction final : public Reduction {
public:
    explicit SnowmanReduction(Kit kit) : kit_(std::move(kit)) {}

    Message name() const override { return descriptor().name; }

    std::string targetGame() const override { return descriptor().id; }

    std::vector<SettingEntry> parameters() const override {
        return {sizesParameter(), segmentsParameter()};
    }

    const Kit* kit() const override { return &kit_; }

    std::optional<Diagnostic> objection(const Board& source, Budget& budget) const override {
        const ncl::Network network(source);
        if (std::optional<Diagnostic> vertex = improperVertex(source, network)) {
            return vertex;
        }
        const PlanarityReport report = testPlanarity(source, budget);
        if (report.planarity == Planarity::ContainsK5 ||
            report.planarity == Planarity::ContainsK33) {
            return Diagnostic{Severity::Error,
                              msg("snowman",
                                  "The graph is not planar, and tunnels cannot cross. It contains "
                                  "a subdivided K₃,₃."),
                              report.witness};
        }
        spendOrRefuse(budget, 0);
        return improperTarget(source, network);
    }

    Size measure(const Board& source, const Variation& variation, Budget& budget) const override {
        constexpr std::int64_t largeFrom = 400'000;
        const Extent extent =
            planLevel(source, ncl::Network(source), kit_, variation, budget).extent;
        return {
            extent.cells(),
            msg("snowman", "The level will be %1 × %2 cells.").arg(extent.width).arg(extent.height),
            extent.cells() >= largeFrom};
    }

    Stage build(const Board& source, const Variation& variation, Budget& budget) const override {
        ncl::Network network(source);
        LevelPlan plan = planLevel(source, network, kit_, variation, budget);
        Stage stage = buildLevel(source, network, plan, budget);
        if (variation.standIns.empty()) {
            stage.guide =
                std::make_shared<LevelGuide>(std::move(network), std::move(plan), stage.board);
        }
        return stage;
    }

private:
    Kit kit_;
};

Board instanceOf(const char* position) {
    return ncl::game().read(JsonView::parse(position));
}

}  // namespace

std::shared_ptr<const Reduction> snowmanLevel(const std::string& kit) {
    return std::make_shared<SnowmanReduction>(builtInKit(game(), kit, "snowman"));
}

Board solvableInstance() {
    return instanceOf(R"({
        "nodes": [{"id": "a", "x": 0, "y": -70},
                  {"id": "b", "x": 61, "y": 35},
                  {"id": "c", "x": -61, "y": 35},
                  {"id": "d", "x": 0, "y": -190},
                  {"id": "e", "x": 165, "y": 95},
                  {"id": "f", "x": -165, "y": 95}],
        "edges": [{"from": "b", "to": "a", "weight": 1, "target": "same"},
                  {"from": "c", "to": "b", "weight": 1, "target": "same"},
                  {"from": "a", "to": "c", "weight": 1, "target": "same"},
                  {"from": "e", "to": "d", "weight": 2, "target": "reversed"},
                  {"from": "f", "to": "e", "weight": 2, "target": "reversed"},
                  {"from": "d", "to": "f", "weight": 2, "target": "reversed"},
                  {"from": "d", "to": "a", "weight": 2, "target": "same"},
                  {"from": "e", "to": "b", "weight": 2, "target": "same"},
                  {"from": "f", "to": "c", "weight": 2, "target": "same"}]})");
}

// The cheat depends on which light edge meets which port, so the mirror image does not show it.
Board failedAndInstance() {
    return instanceOf(R"({
        "nodes": [{"id": "a", "x": 150, "y": -260},
                  {"id": "b", "x": 300, "y": 0},
                  {"id": "c", "x": 150, "y": -87},
                  {"id": "d", "x": 0, "y": 0}],
        "edges": [{"from": "b", "to": "a", "weight": 1, "target": "same"},
                  {"from": "b", "to": "c", "weight": 1, "target": "reversed"},
                  {"from": "a", "to": "c", "weight": 1, "target": "reversed"},
                  {"from": "d", "to": "a", "weight": 2, "target": "reversed"},
                  {"from": "d", "to": "b", "weight": 2, "target": "same"},
                  {"from": "c", "to": "d", "weight": 2, "target": "reversed"}]})");
}

}  // namespace gadgetry::snowman
