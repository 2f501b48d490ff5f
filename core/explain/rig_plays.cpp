#include "core/explain/rig_plays.hpp"

#include <algorithm>

#include "core/explain/contract_words.hpp"

namespace gadgetry {
namespace {

/// A state that a breadth-first search has reached, by an arc from an earlier one.
struct Reached {
    PlayGraph::Arc arc;
    int before = -1;
    RigPlays::Standing standing = {};
};

RigPath pathTo(const std::vector<Reached>& reached, int index) {
    RigPath path;
    for (; reached[index].before >= 0; index = reached[index].before) {
        path.push_back(reached[index].arc);
    }
    std::ranges::reverse(path);
    return path;
}

}  // namespace

RigPlays::RigPlays(const Gadget& gadget, Rig& rig, const PlayGraph& graph, const Machine& contract,
                   Budget& budget)
    : rig_(rig),
      graph_(graph),
      contract_(contract),
      budget_(budget),
      tracker_(contract, graph),
      still_(stillOf(gadget, contract, rig.board(), rig.ports(), rig.inside())),
      match_(orRefuse(gadget.game->start(rig.board(), Depiction::On))) {
    findPauses();
}

void RigPlays::findPauses() {
    pauses_ = {{}};
    std::vector<Reached> reached = {{}};
    std::set<std::pair<RigState, Standing>> seen = {{}};
    std::set<std::pair<Standing, EventId>> taken;
    for (int index = 0; index < countOf(reached); ++index) {
        spendOrRefuse(budget_, 0);
        const Standing standing = reached[index].standing;
        for (const PlayGraph::Arc& arc : graph_.arcsFrom(reached[index].arc.to)) {
            const std::optional<Standing> after =
                arc.event ? tracker_.after(standing, *arc.event) : standing;
            if (!after || !graph_.canFinishAtRest(arc.to)) {
                continue;
            }
            if (arc.event && taken.emplace(standing, *arc.event).second) {
                pauses_.push_back({pathTo(reached, index), *after, standing});
                pauses_.back().path.push_back(arc);
            }
            if (seen.emplace(arc.to, *after).second) {
                reached.push_back({arc, index, *after});
            }
        }
    }
}

bool RigPlays::allows(Standing standing, const std::string& event) const {
    const std::vector<MachineState>& states = tracker_.statesOf(standing);
    return std::ranges::any_of(contract_.transitions, [&](const Machine::Transition& transition) {
        return transition.event == event && std::ranges::count(states, transition.from) > 0;
    });
}

RigPath RigPlays::search(RigState from, const std::function<bool(const PlayGraph::Arc&)>& passes,
                         const std::function<bool(const PlayGraph::Arc&)>& ends,
                         bool dropped) const {
    std::vector<Reached> reached = {{{from, {}, {}}}};
    std::vector<bool> seen(graph_.size());
    seen[from.value] = true;
    for (int index = 0; index < countOf(reached); ++index) {
        spendOrRefuse(budget_, 0);
        const RigState state = reached[index].arc.to;
        RigPath arcs = dropped ? graph_.droppedFrom(state) : RigPath();
        arcs.insert(arcs.begin(), graph_.arcsFrom(state).begin(), graph_.arcsFrom(state).end());
        for (const PlayGraph::Arc& arc : arcs) {
            if (ends(arc)) {
                reached.push_back({arc, index});
                return pathTo(reached, countOf(reached) - 1);
            }
            if (!seen[arc.to.value] && passes(arc)) {
                seen[arc.to.value] = true;
                reached.push_back({arc, index});
            }
        }
    }
    return {};
}

std::vector<Line> RigPlays::realise(const RigPath& path) const {
    std::vector<Key> keys = {graph_.keyOf(RigState(0))};
    for (const PlayGraph::Arc& arc : path) {
        keys.push_back(graph_.keyOf(arc.to));
    }
    return rig_.realise(keys);
}

Match& RigPlays::matchAfter(const RigPath& path) {
    Line moves;
    for (const Line& step : realise(path)) {
        moves.insert(moves.end(), step.begin(), step.end());
    }
    orRefuse(match_->goTo(moves));
    return *match_;
}

Demonstration RigPlays::show(const RigPath& path, const Line& more) {
    Demonstration shown;
    NarratedPlay play = still_;
    std::map<int, Message> remarks;
    const std::vector<Line> steps = realise(path);
    for (std::size_t step = 0; step < path.size(); ++step) {
        play.moves.insert(play.moves.end(), steps[step].begin(), steps[step].end());
        if (const std::optional<EventId> event = path[step].event) {
            // In a game for two, the move that switches a signal may be followed by a reply.
            const bool isSignal = graph_[*event].name.find('>') == std::string::npos;
            const int replies = isSignal && !game().descriptor().isPuzzle()
                                    ? std::max(0, countOf(steps[step]) - 1)
                                    : 0;
            Message& remark = remarks[countOf(play.moves) - replies];
            remark = followedBy(remark, eventInWords(graph_[*event], words()));
            shown.events.push_back(graph_[*event].name);
        }
    }
    play.moves.insert(play.moves.end(), more.begin(), more.end());
    shown.play = narrate(std::move(play), remarks, 0, budget_);
    return shown;
}

Demonstration RigPlays::show(const RigPath& path, const Attempt& attempt) {
    Demonstration shown = show(path, attempt.moves);
    const int end = countOf(shown.play.moves);
    shown.attempt = attempt.event;
    shown.play.steps.push_back(
        {end, end, attempt.rule,
         attempt.refused.empty() ? std::vector<Trail>() : std::vector<Trail>(1, attempt.refused),
         attempt.culprits, true});
    return shown;
}

}  // namespace gadgetry
