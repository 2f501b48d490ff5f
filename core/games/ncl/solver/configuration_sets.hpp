#pragma once

#include <functional>

#include "core/base/budget.hpp"
#include "core/games/ncl/rules/network.hpp"
#include "core/logic/bdd.hpp"

namespace gadgetry::ncl {

/// Sets of legal configurations as binary decision diagrams, with one variable per edge.
///
/// No Bdd may outlive it. Everything here refuses (see `guarded`) once the budget is spent.
class ConfigurationSets {
public:
    /// Operations on diagrams recurse once per variable.
    static constexpr int mostArcs = 20'000;

    ConfigurationSets(const Network& network, Budget& budget);

    Bdd none() const { return table_.constant(false); }

    Bdd only(const Flags& flipped) const;
    /// All in which every edge is at its target, legal or not.
    Bdd targets() const;
    Bdd where(ArcId arc, bool flipped) const;
    bool contains(const Bdd& set, const Flags& flipped) const;
    Flags pickFrom(const Bdd& set) const;

    /// The set, and all that one flip of this edge makes of it.
    Bdd withFlip(const Bdd& set, ArcId arc) const;
    /// Flips these edges until nothing new comes, or a goal is met. `grew` hears of each gain.
    Bdd closure(Bdd set, const std::vector<ArcId>& arcs, const Bdd& goal,
                const std::function<void(ArcId, const Bdd&)>& grew = {}) const;
    /// The sets within 0, 1, 2, … flips, up to the first that meets the goal, which must be in
    /// reach.
    std::vector<Bdd> ringsUpTo(const Bdd& set, const std::vector<ArcId>& arcs,
                               const Bdd& goal) const;
    /// The flips that lead from the first ring to `end`, which becomes the configuration they start
    /// from.
    std::vector<ArcId> traceBack(const std::vector<Bdd>& rings, const std::vector<ArcId>& arcs,
                                 Flags& end) const;

private:
    Bdd isFed(VertexId vertex) const;

    const Network& network_;
    Budget& budget_;
    std::vector<ArcId> arcOfVariable_;
    std::vector<int> variableOf_;
    mutable BddTable table_;
    /// For each edge, that both its ends have their inflow.
    std::vector<Bdd> endsFed_;
};

}  // namespace gadgetry::ncl
