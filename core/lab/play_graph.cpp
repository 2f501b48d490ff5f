#include "core/lab/play_graph.hpp"

#include <algorithm>
#include <deque>
#include <numeric>

namespace gadgetry {

PlayGraph::PlayGraph(Rig& rig, Budget& budget) : budget_(budget) {
    explore(rig);
    toFinish_ = distancesTo(std::move(toFinish_));
    toRest_ = alwaysAtRest_ ? toFinish_ : distancesTo(std::move(toRest_));
    keepArcs([this](RigState, const Arc& arc) { return toFinish_[arc.to.value] >= 0; });
    for (const Side side : {Side::First, Side::Second}) {
        if (std::ranges::count(events_, opponent(side), &Event::winner) > 0) {
            dropUnsafeMoves(side);
        }
    }
}

std::span<const PlayGraph::Arc> PlayGraph::arcsFrom(RigState state) const {
    return std::span(arcs_).subspan(firstArc_[state.value],
                                    firstArc_[state.value + 1] - firstArc_[state.value]);
}

std::vector<PlayGraph::Arc> PlayGraph::droppedFrom(RigState state) const {
    std::vector<Arc> arcs;
    for (const auto& [from, arc] :
         std::ranges::equal_range(dropped_, state, {}, &std::pair<RigState, Arc>::first)) {
        arcs.push_back(arc);
    }
    return arcs;
}

void PlayGraph::explore(Rig& rig) {
    std::map<Event, EventId> eventIds;
    const auto stateOf = [this](std::string_view key) {
        const auto [id, added] = table_.insert(key, RigState(size()));
        if (added) {
            ids_.push_back(id);
        }
        return table_.get(id);
    };
    stateOf(rig.start());
    for (RigState state; state.value < size(); ++state.value) {
        spendOrRefuse(budget_);
        const Key key = keyOf(state);
        firstArc_.push_back(arcs_.size());
        toFinish_.push_back(rig.isFinished(key) ? 0 : -1);
        atRest_.push_back(rig.isAtRest(key));
        toRest_.push_back(atRest_.back() ? toFinish_.back() : -1);
        alwaysAtRest_ = alwaysAtRest_ && atRest_.back();
        rig.expand(key, [&](const RigMove& move) {
            arcs_.push_back({stateOf(move.next), std::nullopt, move.by});
            if (move.event == nullptr) {
                return;
            }
            const auto [entry, added] = eventIds.try_emplace(*move.event, countOf(events_));
            if (added) {
                events_.push_back(*move.event);
            }
            arcs_.back().event = entry->second;
        });
    }
    firstArc_.push_back(arcs_.size());
}

std::vector<int> PlayGraph::distancesTo(std::vector<int> goals) const {
    std::vector<int> distance = std::move(goals);
    std::vector<std::size_t> end(size() + 1);
    for (const Arc& arc : arcs_) {
        ++end[arc.to.value + 1];
    }
    std::partial_sum(end.begin(), end.end(), end.begin());
    const std::vector<std::size_t> begin = end;
    std::vector<RigState> earlier(arcs_.size());
    std::deque<RigState> queue;
    for (RigState state; state.value < size(); ++state.value) {
        spendOrRefuse(budget_, 0);
        for (const Arc& arc : arcsFrom(state)) {
            earlier[end[arc.to.value]++] = state;
        }
        if (distance[state.value] == 0) {
            queue.push_back(state);
        }
    }
    for (; !queue.empty(); queue.pop_front()) {
        const int state = queue.front().value;
        for (std::size_t index = begin[state]; index < end[state]; ++index) {
            if (distance[earlier[index].value] < 0) {
                distance[earlier[index].value] = distance[state] + 1;
                queue.push_back(earlier[index]);
            }
        }
    }
    return distance;
}

void PlayGraph::keepArcs(const std::function<bool(RigState, const Arc&)>& keep) {
    std::vector<Arc> kept;
    std::vector<std::size_t> first = {0};
    for (RigState state; state.value < size(); ++state.value) {
        for (const Arc& arc : arcsFrom(state)) {
            if (keep(state, arc)) {
                kept.push_back(arc);
            } else {
                dropped_.emplace_back(state, arc);
            }
        }
        first.push_back(kept.size());
    }
    arcs_ = std::move(kept);
    firstArc_ = std::move(first);
    std::ranges::stable_sort(dropped_, {}, &std::pair<RigState, Arc>::first);
}

std::vector<bool> PlayGraph::forcing(std::optional<Side> side,
                                     const std::function<bool(const Event&)>& wanted) const {
    std::vector<bool> forced(size());
    const auto leadsThere = [&](const Arc& arc) -> bool {
        return arc.event ? wanted((*this)[*arc.event]) : forced[arc.to.value];
    };
    for (bool grew = true; std::exchange(grew, false);) {
        for (RigState state(size() - 1); state.value >= 0; --state.value) {
            spendOrRefuse(budget_, 0);
            const std::span<const Arc> arcs = arcsFrom(state);
            if (forced[state.value] || arcs.empty()) {
                continue;
            }
            if (side && arcs.front().by == opponent(*side)
                    ? std::ranges::all_of(arcs, leadsThere)
                    : std::ranges::any_of(arcs, leadsThere)) {
                forced[state.value] = true;
                grew = true;
            }
        }
    }
    return forced;
}

void PlayGraph::dropUnsafeMoves(Side side) {
    const auto isLoss = [side](const Event& event) { return event.winner == opponent(side); };
    const std::vector<bool> lost = forcing(opponent(side), isLoss);
    keepArcs([&](RigState from, const Arc& arc) {
        const bool loses = arc.event ? isLoss((*this)[*arc.event]) : lost[arc.to.value];
        return arc.by != side || !loses || lost[from.value];
    });
}

std::vector<PlayGraph::Arc> PlayGraph::finishFrom(RigState state) const {
    std::vector<Arc> path;
    while (toFinish_[state.value] > 0) {
        path.push_back(std::ranges::min(
            arcsFrom(state), {}, [this](const Arc& arc) { return toFinish_[arc.to.value]; }));
        state = path.back().to;
    }
    return path;
}

}  // namespace gadgetry
