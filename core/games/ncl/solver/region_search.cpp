#include "core/games/ncl/solver/region_search.hpp"

#include <unordered_map>

#include "core/base/interruption.hpp"
#include "core/games/ncl/check/certificate.hpp"
#include "core/search/composition.hpp"

namespace gadgetry::ncl {
namespace {

/// A node's state has a bit for each of its edges, set while that is flipped.
void addNodePart(const Network& network, VertexId vertex, Automata& automata) {
    const std::vector<ArcId>& arcs = network.arcsAt(vertex);
    std::vector<Automata::Role> roles(arcs.size(), {RegionId(vertex.value), {}});
    Automata::Part& part = automata.parts.emplace_back();
    Flags flipped(network.arcCount());
    for (int state = 0; state < 1 << arcs.size(); ++state) {
        bool isGoal = true;
        for (int bit = 0; bit < countOf(arcs); ++bit) {
            const bool isFlipped = (state >> bit & 1) != 0;
            if (flipped[arcs[bit].value] != isFlipped) {
                flipped.flip(arcs[bit].value);
            }
            isGoal = isGoal && network[arcs[bit]].target != !isFlipped;
        }
        part.isGoal.push_back(isGoal);
        for (int bit = 0; bit < countOf(arcs); ++bit) {
            if (network.headOf(arcs[bit], flipped) != vertex ||
                network.canFlip(arcs[bit], flipped)) {
                roles[bit].steps.emplace_back(state, state ^ 1 << bit);
            }
        }
    }
    for (std::size_t bit = 0; bit < arcs.size(); ++bit) {
        automata.events[arcs[bit].value].push_back(std::move(roles[bit]));
    }
}

/// Leaves out every stretch that comes back to where it began, and all after the target is met.
Line withoutDetours(const Network& network, const std::vector<JointEventId>& flips) {
    Flags flipped(network.arcCount());
    int wrong = 0;
    for (ArcId arc; arc.value < network.arcCount(); ++arc.value) {
        wrong += network[arc].target == true ? 1 : 0;
    }
    std::unordered_map<Key, std::size_t> lastLeft;
    for (std::size_t time = 0; wrong > 0; ++time) {
        interruptionPoint();
        const ArcId arc(flips[time].value);
        lastLeft[flipped.bytes()] = time;
        flipped.flip(arc.value);
        if (const std::optional<bool> target = network[arc].target) {
            wrong += *target == flipped[arc.value] ? -1 : 1;
        }
    }
    Line line;
    for (Flags now(network.arcCount()); now.bytes() != flipped.bytes();) {
        const ArcId arc(flips[lastLeft.at(now.bytes())].value);
        line.push_back(moveOf(arc));
        now.flip(arc.value);
    }
    return line;
}

Verdict decideByRegions(const Network& network, SolveOptions options, Budget& budget) {
    Automata automata;
    automata.events.resize(network.arcCount());
    for (VertexId vertex; vertex.value < network.vertexCount(); ++vertex.value) {
        if (countOf(network.arcsAt(vertex)) > mostEdgesOfPart) {
            return {};
        }
        spendOrRefuse(budget, 0);
        addNodePart(network, vertex, automata);
    }
    const std::optional<Composition> whole = Composition::of(automata, budget);
    if (!whole) {
        return {};
    }
    Verdict verdict{.outcome = whole->isSolvable() ? Outcome::FirstWins : Outcome::SecondWins};
    if (whole->isSolvable()) {
        verdict.basis = msg("engine", "The search found a solution.");
        verdict.line = withoutDetours(network, whole->solution(budget));
        verdict.cost = countOf(verdict.line);
        verdict.certificate = options.certificate ? Solution{verdict.line} : Certificate();
        return verdict;
    }
    verdict.basis = msg("ncl",
                        "Ever larger regions of the graph were explored, each known afterwards "
                        "only by what its outer edges can do. One can never reach its target.");
    if (options.certificate) {
        verdict.certificate = std::make_shared<const RegionCertificate>(whole->proof());
    }
    return verdict;
}

}  // namespace

Verdict searchByRegions(const Network& network, SolveOptions options, Budget& budget) {
    if (network.vertexCount() < 2) {
        return {};
    }
    Result<Verdict> verdict = guarded([&] { return decideByRegions(network, options, budget); });
    return verdict ? std::move(*verdict) : Verdict();
}

}  // namespace gadgetry::ncl
