#include "core/games/hive/reduction/spider_guide.hpp"

#include <algorithm>

#include "core/board/hex.hpp"
#include "core/games/hive/format/notation.hpp"

namespace gadgetry::hive::layout {
namespace {

/// A move that wins at once, or else any: the side that is stuck has only selfmates.
Line lastMoveOf(Match& target) {
    Line moves = target.legalMoves();
    const Outcome victory = winFor(target.toMove());
    for (const std::string& move : moves) {
        if (!target.play(move)) {
            continue;
        }
        const bool wins = target.outcome() == victory;
        target.undo();
        if (wins) {
            return {move};
        }
    }
    moves.resize(std::min<std::size_t>(moves.size(), 1));
    return moves;
}

}  // namespace

SpiderGuide::SpiderGuide(const FormulaNetwork& plan, const Assembly& assembly) {
    const Network& network = plan.network;
    std::vector<int> firstHops;
    std::vector<int> lastHops;
    for (int passage = 0; passage < countOf(network.passages); ++passage) {
        firstHops.push_back(countOf(hops_));
        addHops(assembly, assembly.wires[passage]);
        lastHops.push_back(countOf(hops_) - 1);
        int hop = firstHops.back();
        for (const Line& moves : network.passages[passage].moves) {
            hops_[hop++].sourceMove = moves.front();
        }
    }
    for (int index = 0; index < countOf(network.stations); ++index) {
        const Station& station = network.stations[index];
        std::vector<int> onward(station.out.size());
        std::ranges::transform(station.out, onward.begin(),
                               [&](int out) { return firstHops[out]; });
        std::vector<int> arrivals = station.in;
        if (isQuantifier(station.device)) {
            onward = addQuantifier(assembly, index, plan.purposes[index].literal, onward.front());
            // Play ends at the two entrances of the tester.
            arrivals.resize(arrivals.size() - 2);
        }
        for (const int passage : arrivals) {
            hops_[lastHops[passage]].next = onward;
        }
        opening_ = index == 0 ? onward : opening_;
    }
}

void SpiderGuide::addHops(const Assembly& assembly, const std::vector<Wire>& wires) {
    const auto add = [&](Cell from, Cell to) {
        hops_.push_back({from, to, {}, {countOf(hops_) + 1}});
    };
    for (const Wire& wire : wires) {
        if (const std::vector<Cell>& walk = assembly.parts[wire.from].stencil->walk;
            walk.size() == 2) {
            add(assembly.hexOf(wire.from, walk[0]), assembly.hexOf(wire.from, walk[1]));
        }
        add(assembly.way(wire.from, wire.exit).inner, assembly.way(wire.to, wire.entry).inner);
    }
    hops_.back().next.clear();
}

std::vector<int> SpiderGuide::addQuantifier(const Assembly& assembly, int station, Literal ifTrue,
                                            int onward) {
    const std::vector<Cell>& walk = assembly.parts[station].stencil->walk;
    std::vector<int> walks;
    for (const int branch : {0, 1}) {
        walks.push_back(countOf(hops_));
        hops_.push_back({assembly.hexOf(station, walk[0]),
                         assembly.hexOf(station, walk[1 + branch]),
                         std::to_string((branch == 0 ? ifTrue : !ifTrue).dimacs),
                         {countOf(hops_) + 1}});
        addHops(assembly, assembly.wires[assembly.branches.at(station) + branch]);
        hops_.back().next = {onward};
    }
    return walks;
}

bool SpiderGuide::isMadeBy(const Hop& hop, const std::string& move) {
    const HiveMove made = readMove(move).value_or(HiveMove());
    if (made.from != hop.from || !made.to) {
        return false;
    }
    if (!hop.next.empty()) {
        return made.to == hop.to;
    }
    // Where a test lands may depend on the Spider's place, so only its direction counts.
    const auto stepTo = [&](Cell goal) {
        const int length = hexDistance(hop.from, goal);
        return Cell{(goal.x - hop.from.x) / length, (goal.y - hop.from.y) / length};
    };
    return made.to != hop.from && stepTo(*made.to) == stepTo(hop.to);
}

std::optional<SpiderGuide::Progress> SpiderGuide::replay(const Line& line) const {
    Progress progress{opening_};
    for (std::size_t ply = 0; ply < line.size() && !progress.open.empty(); ++ply) {
        const auto made = std::ranges::find_if(
            progress.open, [&](int hop) { return isMadeBy(hops_[hop], line[ply]); });
        if (made == progress.open.end()) {
            return std::nullopt;
        }
        const Hop& hop = hops_[*made];
        if (!hop.sourceMove.empty()) {
            progress.source.push_back(hop.sourceMove);
        }
        progress.open = hop.next;
    }
    return progress;
}

std::optional<Line> SpiderGuide::read(const Match& target) const {
    const std::optional<Progress> progress = replay(target.line());
    return progress ? std::optional(progress->source) : std::nullopt;
}

Line SpiderGuide::follow(Match& target, const Adviser& adviser) const {
    const std::optional<Progress> progress = replay(target.line());
    if (!progress) {
        return {};
    }
    if (progress->open.empty()) {
        return lastMoveOf(target);
    }
    const Hop* hop = &hops_[progress->open.front()];
    if (progress->open.size() > 1) {
        const std::optional<Advice> advice = adviser(progress->source);
        if (!advice) {
            return {};
        }
        // A way that names no move leads on to all that the other does not name.
        const Hop& other = hops_[progress->open.back()];
        const bool takesFirst = hop->sourceMove.empty() ? other.sourceMove != advice->move
                                                        : hop->sourceMove == advice->move;
        hop = takesFirst ? hop : &other;
    }
    if (!hop->next.empty()) {
        return {jumpText(hop->from, hop->to)};
    }
    Line moves = target.legalMoves();
    std::erase_if(moves, [&](const std::string& move) { return !isMadeBy(*hop, move); });
    return moves;
}

}  // namespace gadgetry::hive::layout
