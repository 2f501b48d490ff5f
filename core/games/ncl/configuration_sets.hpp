#pragma once

#include <mutex>

#include <bdd.h>

#include "core/base/budget.hpp"
#include "core/games/ncl/network.hpp"

namespace gadgetry::ncl {

/// Sets of legal configurations as binary decision diagrams, with one variable per edge.
///
/// BuDDy keeps its state in globals, so only one of these exists at a time and others wait their
/// turn. No `bdd` may outlive it. Everything here refuses (see `guarded`) once the budget is spent.
class ConfigurationSets {
public:
    /// BuDDy recurses once per variable.
    static constexpr int mostArcs = 20'000;

    ConfigurationSets(const Network& network, Budget& budget);

    bdd only(const Flags& flipped) const;
    /// All in which every edge is at its target, legal or not.
    bdd targets() const;
    bdd where(ArcId arc, bool flipped) const;
    bool contains(const bdd& set, const Flags& flipped) const;
    Flags pickFrom(const bdd& set) const;

    /// The set, and all that one flip of this edge makes of it.
    bdd withFlip(const bdd& set, ArcId arc) const;
    /// Flips these edges until nothing new comes, or a goal is met. `grew` hears of each gain.
    bdd closure(bdd set, const std::vector<ArcId>& arcs, const bdd& goal,
                const std::function<void(ArcId, const bdd&)>& grew = {}) const;
    /// The sets within 0, 1, 2, … flips, up to the first that meets the goal, which must be in
    /// reach.
    std::vector<bdd> ringsUpTo(const bdd& set, const std::vector<ArcId>& arcs,
                               const bdd& goal) const;
    /// The flips that lead from the first ring to `end`, which becomes the configuration they start
    /// from.
    std::vector<ArcId> traceBack(const std::vector<bdd>& rings, const std::vector<ArcId>& arcs,
                                 Flags& end) const;

private:
    class Library {
    public:
        Library(int variables, Budget& budget);
        ~Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;

    private:
        std::unique_lock<std::timed_mutex> turn_;
    };

    bdd isFed(VertexId vertex) const;

    const Network& network_;
    Budget& budget_;
    std::vector<ArcId> arcOfVariable_;
    std::vector<int> variableOf_;
    Library library_;
    /// For each edge, that both its ends have their inflow.
    std::vector<bdd> endsFed_;
};

inline bool isEmpty(const bdd& set) {
    return set.id() == bddfalse.id();
}

}  // namespace gadgetry::ncl
