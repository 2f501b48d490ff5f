#include "core/games/hive/reduction/reduction.hpp"

#include "core/games/geography/geography.hpp"
#include "core/games/hive/hive.hpp"
#include "core/games/hive/reduction/position_builder.hpp"
#include "core/games/hive/reduction/quantifiers.hpp"
#include "core/games/hive/reduction/reading_layout.hpp"
#include "core/games/hive/reduction/sketched_layout.hpp"

namespace gadgetry::hive {
namespace {

using layout::Assembly;
using layout::Network;
using layout::Stencils;

Network requireNetwork(const Board& graph) {
    std::variant<Network, Diagnostic> network = layout::networkOf(graph);
    if (const auto* objection = std::get_if<Diagnostic>(&network)) {
        refuse(objection->text);
    }
    return std::get<Network>(std::move(network));
}

Assembly readableLayout(const Board& graph, const Network& network, const Stencils& stencils,
                        Budget& budget) {
    if (const std::optional<layout::ReadingOrder> order = layout::readingOrderOf(graph, network)) {
        return layOutInReadingOrder(network, *order, stencils);
    }
    std::vector<Point> places;
    places.reserve(network.stations.size());
    for (const layout::Station& station : network.stations) {
        places.push_back(graph.nodes().at(station.node).position.value_or(Point()));
    }
    return layOutAsDrawn(network, places, stencils, budget);
}

class HiveReduction final : public Reduction {
public:
    explicit HiveReduction(const std::string& kit) : kit_(builtInKit(game(), kit, "hive")) {}

    Message name() const override { return descriptor().name; }

    std::string targetGame() const override { return descriptor().id; }

    std::vector<SettingEntry> parameters() const override { return {layout::packedParameter()}; }

    const Kit* kit() const override { return &kit_; }

    std::optional<Diagnostic> objection(const Board& source, Budget& /*budget*/) const override {
        const std::variant<Network, Diagnostic> network = layout::networkOf(source);
        const auto* found = std::get_if<Diagnostic>(&network);
        return found == nullptr ? std::nullopt : std::optional(*found);
    }

    /// Crossings decide the size, and only a layout tells how many there are.
    Size measure(const Board& source, const Variation& variation, Budget& budget) const override {
        const Stencils stencils(variation.appliedTo(kit_));
        const Network network = requireNetwork(source);
        return sizeOf(variation.number(layout::packedParameter()) == 1
                          ? packRoughly(network, stencils, budget)
                          : readableLayout(source, network, stencils, budget));
    }

    Stage build(const Board& source, const Variation& variation, Budget& budget) const override {
        const Stencils stencils(variation.appliedTo(kit_));
        const Network network = requireNetwork(source);
        const Assembly assembly = variation.number(layout::packedParameter()) == 1
                                      ? layout::pack(network, stencils, budget)
                                      : readableLayout(source, network, stencils, budget);
        return buildPosition(source, network, assembly, stencils, budget);
    }

private:
    Kit kit_;
};

}  // namespace

std::shared_ptr<const Reduction> hivePosition() {
    return std::make_shared<HiveReduction>("grasshoppers");
}

std::shared_ptr<const Reduction> hivePositionWithoutSpiders() {
    return std::make_shared<HiveReduction>("without-spiders");
}

Board layeredGeography(std::uint64_t seed, int size) {
    constexpr double pitch = 110;
    Random random(seed);
    Board board(BoardKind::Graph);
    BoardEdit edit(board);
    std::vector<ElementId> above = {edit.addNode({"s", Point()})};
    edit.put(geography::descriptor().palette, above.front(), {geography::token});
    for (int depth = 1; countOf(board.nodes()) < size; ++depth) {
        std::vector<ElementId> layer(static_cast<std::size_t>(random.between(2, 3)));
        for (int place = 0; place < countOf(layer); ++place) {
            layer[place] =
                edit.addNode({"n" + std::to_string(board.nodes().size()),
                              Point{depth * pitch, (place - (countOf(layer) - 1) / 2.0) * pitch}});
            const ElementId parent = above[random.below(countOf(above))];
            for (const ElementId from : above) {
                if (from == parent || random.oneIn(3)) {
                    edit.addEdge({from, layer[place], true});
                }
            }
        }
        above = std::move(layer);
    }
    return board;
}

}  // namespace gadgetry::hive
