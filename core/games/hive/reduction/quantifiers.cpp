#include "core/games/hive/reduction/quantifiers.hpp"

#include <algorithm>

#include "core/base/text.hpp"

namespace gadgetry::hive::layout {
namespace {

/// The passages from this one on that end at a join, until they circle.
std::vector<int> passagesToJoins(const Network& network, int passage) {
    std::vector<int> run;
    while (network.stations[network.passages[passage].to].device == Device::Join &&
           std::ranges::count(run, passage) == 0) {
        run.push_back(passage);
        passage = network.stations[network.passages[passage].to].out.front();
    }
    return run;
}

/// Nothing unless forced moves lead from the passage to `merge`.
std::optional<Diamond::Branch> branchOf(const Board& graph, const Network& network, int first,
                                        int merge) {
    Diamond::Branch branch;
    for (const int index : passagesToJoins(network, first)) {
        const Passage& passage = network.passages[index];
        for (const ElementId edge : passage.edges) {
            if (branch.literal.empty()) {
                branch.literal = trimmed(graph.nodes().at(graph.edges().at(edge).to).label);
            }
        }
        if (passage.to == merge) {
            return branch;
        }
        branch.test = branch.test.value_or(passage.to);
    }
    return std::nullopt;
}

}  // namespace

std::vector<Diamond> findDiamonds(const Board& graph, const Network& network) {
    const auto nodeOf = [&](int station) -> const Node& {
        return graph.nodes().at(network.stations[station].node);
    };
    std::vector<Diamond> diamonds;
    for (int index = 0; index < countOf(network.stations); ++index) {
        const Node& entry = nodeOf(index);
        if (network.stations[index].device != Device::Chooser ||
            !(entry.label.starts_with("∃") || entry.label.starts_with("∀"))) {
            continue;
        }
        Diamond diamond{index};
        for (int other = 0; other < countOf(network.stations); ++other) {
            if (network.stations[other].device == Device::Join &&
                nodeOf(other).tint == entry.tint) {
                diamond.joins.push_back(other);
                diamond.merge = nodeOf(other).name == entry.name + ".end" ? other : diamond.merge;
            }
        }
        const std::vector<int>& exits = network.stations[index].out;
        const auto ifTrue = branchOf(graph, network, exits[0], diamond.merge);
        const auto ifFalse = branchOf(graph, network, exits[1], diamond.merge);
        if (entry.tint != Tint() && ifTrue && ifFalse) {
            diamond.branches = {*ifTrue, *ifFalse};
            diamonds.push_back(std::move(diamond));
        }
    }
    return diamonds;
}

bool picksClause(const Node& node) {
    return node.name == "c" || node.name.starts_with("c.out");
}

std::optional<ReadingOrder> readingOrderOf(const Board& graph, const Network& network) {
    std::vector<ReadingOrder::Variable> variables;
    for (const Diamond& diamond : findDiamonds(graph, network)) {
        variables.push_back({diamond.chooser, diamond.merge});
    }
    std::set<int> pickers;
    for (int index = 0; index < countOf(network.stations); ++index) {
        const Station& station = network.stations[index];
        if (station.device == Device::Chooser && picksClause(graph.nodes().at(station.node))) {
            pickers.insert(index);
        }
    }
    return variables.empty() ? std::nullopt
                             : readingOrderOf(network, std::move(variables), pickers);
}

}  // namespace gadgetry::hive::layout
