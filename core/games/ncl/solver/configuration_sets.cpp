#include "core/games/ncl/solver/configuration_sets.hpp"

#include <algorithm>
#include <cassert>
#include <ranges>
#include <set>

#include "core/games/ncl/solver/arc_order.hpp"

namespace gadgetry::ncl {

ConfigurationSets::ConfigurationSets(const Network& network, Budget& budget)
    : network_(network),
      budget_(budget),
      arcOfVariable_(narrowArcOrder(network, budget)),
      variableOf_(network.arcCount()),
      table_(budget) {
    for (int variable = 0; variable < network.arcCount(); ++variable) {
        variableOf_[arcOfVariable_[variable].value] = variable;
    }
    std::vector<Bdd> fed;
    for (VertexId vertex; vertex.value < network.vertexCount(); ++vertex.value) {
        spendOrRefuse(budget, 0);
        fed.push_back(isFed(vertex));
    }
    for (ArcId arc; arc.value < network.arcCount(); ++arc.value) {
        endsFed_.push_back(fed[network[arc].tail.value] & fed[network[arc].head.value]);
    }
}

Bdd ConfigurationSets::isFed(VertexId vertex) const {
    Bdd some = table_.constant(false);
    Bdd enough = table_.constant(network_.isLoose(vertex));
    for (const ArcId arc : network_.arcsAt(vertex)) {
        const Network::Arc& edge = network_[arc];
        const Bdd pointsIn =
            edge.tail == edge.head ? table_.constant(true) : where(arc, edge.tail == vertex);
        enough = enough | (edge.weight >= neededInflow ? pointsIn : some & pointsIn);
        some = some | pointsIn;
    }
    return enough;
}

Bdd ConfigurationSets::where(ArcId arc, bool flipped) const {
    return table_.literal(variableOf_[arc.value], flipped);
}

Bdd ConfigurationSets::only(const Flags& flipped) const {
    Bdd set = table_.constant(true);
    for (const ArcId arc : std::views::reverse(arcOfVariable_)) {
        set = set & where(arc, flipped[arc.value]);
    }
    return set;
}

Bdd ConfigurationSets::targets() const {
    Bdd set = table_.constant(true);
    for (const ArcId arc : std::views::reverse(arcOfVariable_)) {
        if (const std::optional<bool> target = network_[arc].target) {
            set = set & where(arc, *target);
        }
    }
    return set;
}

bool ConfigurationSets::contains(const Bdd& set, const Flags& flipped) const {
    Bdd node = set;
    while (!node.isConstant()) {
        node = node.branch(flipped[arcOfVariable_[node.variable()].value]);
    }
    return !node.isFalse();
}

Flags ConfigurationSets::pickFrom(const Bdd& set) const {
    Flags flipped(network_.arcCount());
    for (Bdd node = set; !node.isConstant();) {
        const bool mustFlip = node.branch(false).isFalse();
        if (mustFlip) {
            flipped.flip(arcOfVariable_[node.variable()].value);
        }
        node = node.branch(mustFlip);
    }
    return flipped;
}

Bdd ConfigurationSets::withFlip(const Bdd& set, ArcId arc) const {
    spendOrRefuse(budget_);
    return set.exists(variableOf_[arc.value]) & endsFed_[arc.value];
}

/// Flips of edges that share no node commute, so after a gain only the neighbours are tried again.
/// The deepest variables go first, which keeps the diagrams small on the way.
Bdd ConfigurationSets::closure(Bdd set, const std::vector<ArcId>& arcs, const Bdd& goal,
                               const std::function<void(ArcId, const Bdd&)>& grew) const {
    std::set<int, std::greater<>> pending;
    std::vector<bool> allowed(network_.arcCount());
    for (const ArcId arc : arcs) {
        pending.insert(variableOf_[arc.value]);
        allowed[arc.value] = true;
    }
    for (bool met = !(set & goal).isFalse(); !met && !pending.empty();) {
        const ArcId arc = arcOfVariable_[pending.extract(pending.begin()).value()];
        const Bdd larger = withFlip(set, arc);
        if (larger == set) {
            continue;
        }
        set = larger;
        met = !(set & goal).isFalse();
        if (grew) {
            grew(arc, set);
        }
        for (const VertexId end : {network_[arc].tail, network_[arc].head}) {
            for (const ArcId neighbour : network_.arcsAt(end)) {
                if (neighbour != arc && allowed[neighbour.value]) {
                    pending.insert(variableOf_[neighbour.value]);
                }
            }
        }
    }
    return set;
}

std::vector<Bdd> ConfigurationSets::ringsUpTo(const Bdd& set, const std::vector<ArcId>& arcs,
                                              const Bdd& goal) const {
    std::vector<Bdd> rings = {set};
    while ((rings.back() & goal).isFalse()) {
        Bdd next = rings.back();
        for (const ArcId arc : arcs) {
            next = next | withFlip(rings.back(), arc);
        }
        assert(next != rings.back());
        rings.push_back(next);
    }
    return rings;
}

std::vector<ArcId> ConfigurationSets::traceBack(const std::vector<Bdd>& rings,
                                                const std::vector<ArcId>& arcs, Flags& end) const {
    std::vector<ArcId> flips;
    for (int ring = countOf(rings) - 2; ring >= 0; --ring) {
        spendOrRefuse(budget_, 0);
        for (auto arc = arcs.begin(); !contains(rings[ring], end); ++arc) {
            end.flip(arc->value);
            if (contains(rings[ring], end)) {
                flips.push_back(*arc);
            } else {
                end.flip(arc->value);
            }
        }
    }
    std::ranges::reverse(flips);
    return flips;
}

}  // namespace gadgetry::ncl
