#include "core/games/ncl/configuration_sets.hpp"

#include <algorithm>
#include <cassert>
#include <chrono>
#include <ranges>
#include <set>

#include "core/games/ncl/arc_order.hpp"

namespace gadgetry::ncl {

namespace {

std::timed_mutex& libraryMutex() {
    static std::timed_mutex mutex;
    return mutex;
}

/// BuDDy reports a failed allocation to a hook, and then gives wrong results. The mutex guards
/// this.
bool& libraryFailed() {
    static bool failed = false;
    return failed;
}

void requireSoundResults() {
    if (libraryFailed()) {
        throw std::bad_alloc();
    }
}

}  // namespace

ConfigurationSets::Library::Library(int variables, Budget& budget)
    : turn_(libraryMutex(), std::defer_lock) {
    constexpr int firstNodes = 100'000;
    constexpr int nodesPerCacheEntry = 8;
    // Growing the table cannot be interrupted, so it grows in steps that take little time.
    // With its share of the caches a node takes some 40 bytes, so a step is an eighth of the limit.
    constexpr std::int64_t nodesPerMegabyteOfLimit = 3'000;
    const auto largestGrowth = static_cast<int>(
        nodesPerMegabyteOfLimit * std::min<std::int64_t>(330, budget.megabytes().value_or(330)));
    while (!turn_.try_lock_for(std::chrono::milliseconds(10))) {
        spendOrRefuse(budget, 0);
    }
    if (bdd_init(firstNodes, firstNodes / nodesPerCacheEntry) != 0) {
        throw std::bad_alloc();
    }
    libraryFailed() = false;
    bdd_error_hook([](int /*error*/) { libraryFailed() = true; });
    bdd_gbc_hook(nullptr);
    bdd_setcacheratio(nodesPerCacheEntry);
    bdd_setmaxincrease(largestGrowth);
    bdd_setminfreenodes(50);
    bdd_setvarnum(std::max(1, variables));
}

ConfigurationSets::Library::~Library() {
    bdd_done();
}

ConfigurationSets::ConfigurationSets(const Network& network, Budget& budget)
    : network_(network),
      budget_(budget),
      arcOfVariable_(narrowArcOrder(network, budget)),
      variableOf_(network.arcCount()),
      library_(network.arcCount(), budget) {
    for (int variable = 0; variable < network.arcCount(); ++variable) {
        variableOf_[arcOfVariable_[variable].value] = variable;
    }
    std::vector<bdd> fed;
    for (VertexId vertex; vertex.value < network.vertexCount(); ++vertex.value) {
        spendOrRefuse(budget, 0);
        fed.push_back(isFed(vertex));
    }
    for (ArcId arc; arc.value < network.arcCount(); ++arc.value) {
        endsFed_.push_back(fed[network[arc].tail.value] & fed[network[arc].head.value]);
    }
}

bdd ConfigurationSets::isFed(VertexId vertex) const {
    bdd some = bddfalse;
    bdd enough = network_.isLoose(vertex) ? bddtrue : bddfalse;
    for (const ArcId arc : network_.arcsAt(vertex)) {
        const Network::Arc& edge = network_[arc];
        const bdd pointsIn = edge.tail == edge.head ? bddtrue : where(arc, edge.tail == vertex);
        enough |= edge.weight >= neededInflow ? pointsIn : some & pointsIn;
        some |= pointsIn;
    }
    return enough;
}

bdd ConfigurationSets::where(ArcId arc, bool flipped) const {
    return flipped ? bdd_ithvar(variableOf_[arc.value]) : bdd_nithvar(variableOf_[arc.value]);
}

bdd ConfigurationSets::only(const Flags& flipped) const {
    bdd set = bddtrue;
    for (const ArcId arc : std::views::reverse(arcOfVariable_)) {
        set &= where(arc, flipped[arc.value]);
    }
    return set;
}

bdd ConfigurationSets::targets() const {
    bdd set = bddtrue;
    for (const ArcId arc : std::views::reverse(arcOfVariable_)) {
        if (const std::optional<bool> target = network_[arc].target) {
            set &= where(arc, *target);
        }
    }
    return set;
}

bool ConfigurationSets::contains(const bdd& set, const Flags& flipped) const {
    bdd node = set;
    while (!isEmpty(node) && node.id() != bddtrue.id()) {
        node = flipped[arcOfVariable_[bdd_var(node)].value] ? bdd_high(node) : bdd_low(node);
    }
    return !isEmpty(node);
}

Flags ConfigurationSets::pickFrom(const bdd& set) const {
    Flags flipped(network_.arcCount());
    for (bdd node = set; !isEmpty(node) && node.id() != bddtrue.id();) {
        const bool mustFlip = isEmpty(bdd_low(node));
        if (mustFlip) {
            flipped.flip(arcOfVariable_[bdd_var(node)].value);
        }
        node = mustFlip ? bdd_high(node) : bdd_low(node);
    }
    return flipped;
}

bdd ConfigurationSets::withFlip(const bdd& set, ArcId arc) const {
    spendOrRefuse(budget_);
    const bdd larger = bdd_exist(set, where(arc, true)) & endsFed_[arc.value];
    requireSoundResults();
    return larger;
}

/// Flips of edges that share no node commute, so after a gain only the neighbours are tried again.
/// The deepest variables go first, which keeps the diagrams small on the way.
bdd ConfigurationSets::closure(bdd set, const std::vector<ArcId>& arcs, const bdd& goal,
                               const std::function<void(ArcId, const bdd&)>& grew) const {
    std::set<int, std::greater<>> pending;
    std::vector<bool> allowed(network_.arcCount());
    for (const ArcId arc : arcs) {
        pending.insert(variableOf_[arc.value]);
        allowed[arc.value] = true;
    }
    for (bool met = !isEmpty(set & goal); !met && !pending.empty();) {
        const ArcId arc = arcOfVariable_[pending.extract(pending.begin()).value()];
        const bdd larger = withFlip(set, arc);
        if (larger.id() == set.id()) {
            continue;
        }
        set = larger;
        met = !isEmpty(set & goal);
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
    requireSoundResults();
    return set;
}

std::vector<bdd> ConfigurationSets::ringsUpTo(const bdd& set, const std::vector<ArcId>& arcs,
                                              const bdd& goal) const {
    std::vector<bdd> rings = {set};
    while (isEmpty(rings.back() & goal)) {
        bdd next = rings.back();
        for (const ArcId arc : arcs) {
            next |= withFlip(rings.back(), arc);
        }
        assert(next.id() != rings.back().id());
        rings.push_back(next);
    }
    requireSoundResults();
    return rings;
}

std::vector<ArcId> ConfigurationSets::traceBack(const std::vector<bdd>& rings,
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
