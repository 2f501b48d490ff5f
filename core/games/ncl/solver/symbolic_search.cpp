#include "core/games/ncl/solver/symbolic_search.hpp"

#include "core/games/ncl/solver/configuration_sets.hpp"

namespace gadgetry::ncl {

namespace {

/// Which edge brought each gain of a closure. Only some of the sets are kept, and the rest are
/// worked out again on the way back.
class GainLog {
public:
    GainLog(const ConfigurationSets& sets, const Bdd& start) : sets_(sets), kept_{start} {}

    void note(ArcId arc, const Bdd& set) {
        arcs_.push_back(arc);
        if (arcs_.size() % keptEvery == 0) {
            kept_.push_back(set);
        }
    }

    std::vector<ArcId> flipsTo(Flags end) const {
        std::vector<ArcId> flips;
        for (std::size_t block = kept_.size(); block-- > 0;) {
            if (sets_.contains(kept_[block], end)) {
                continue;
            }
            const std::size_t first = block * keptEvery;
            std::vector<Bdd> before = {kept_[block]};
            while (!sets_.contains(before.back(), end)) {
                before.push_back(sets_.withFlip(before.back(), arcs_[first + before.size() - 1]));
            }
            for (std::size_t gain = before.size() - 1; gain-- > 0;) {
                if (!sets_.contains(before[gain], end)) {
                    flips.push_back(arcs_[first + gain]);
                    end.flip(flips.back().value);
                }
            }
        }
        std::ranges::reverse(flips);
        return flips;
    }

private:
    static constexpr std::size_t keptEvery = 128;

    const ConfigurationSets& sets_;
    std::vector<Bdd> kept_;
    std::vector<ArcId> arcs_;
};

Verdict decide(const Network& network, SolveOptions options, Budget& budget) {
    const ConfigurationSets sets(network, budget);
    std::vector<ArcId> arcs;
    for (ArcId arc; arc.value < network.arcCount(); ++arc.value) {
        arcs.push_back(arc);
    }
    const Bdd start = sets.only(Flags(network.arcCount()));
    const Bdd goal = sets.targets();
    GainLog log(sets, start);
    const Bdd met = goal & sets.closure(start, arcs, goal,
                                        [&](ArcId arc, const Bdd& set) { log.note(arc, set); });
    if (met.isFalse()) {
        return {.outcome = Outcome::SecondWins,
                .basis = msg("ncl",
                             "A decision diagram of every reachable configuration was built, and "
                             "none is at the target.")};
    }
    std::vector<ArcId> flips;
    if (options.optimal) {
        const std::vector<Bdd> rings = sets.ringsUpTo(start, arcs, goal);
        Flags end = sets.pickFrom(rings.back() & goal);
        flips = sets.traceBack(rings, arcs, end);
    } else {
        flips = log.flipsTo(sets.pickFrom(met));
    }
    Verdict verdict{.outcome = Outcome::FirstWins,
                    .basis = msg("ncl", "A search over decision diagrams found a solution."),
                    .cost = countOf(flips),
                    .optimal = options.optimal};
    std::ranges::transform(flips, std::back_inserter(verdict.line), moveOf);
    if (options.certificate) {
        verdict.certificate = Solution{verdict.line};
    }
    return verdict;
}

}  // namespace

Verdict searchSymbolically(const Network& network, SolveOptions options, Budget& budget) {
    Result<Verdict> verdict = guarded([&] { return decide(network, options, budget); });
    return verdict ? std::move(*verdict) : Verdict{.basis = verdict.error().cause};
}

}  // namespace gadgetry::ncl
