#include "core/completion/play_model.hpp"

namespace gadgetry::completion {

ModelState PlayModel::addState() {
    movesFrom_.emplace_back();
    return ModelState(countOf(movesFrom_) - 1);
}

void PlayModel::addMove(ModelState from, ModelState to, Literal guard, const std::string& event) {
    if (guard != encoding_.constant(false) && (from != to || !event.empty())) {
        movesFrom_[from.value].push_back({to, guard, event});
    }
}

const PlayModel::Layer& PlayModel::layerAfter(const EventTrace& trace) {
    if (const auto known = layers_.find(trace); known != layers_.end()) {
        return known->second;
    }
    Layer layer;
    std::vector<ModelState> pending;
    const auto follow = [&](Literal reached, ModelState from, const std::string& event) {
        spendOrRefuse(encoding_.budget(), 0);
        for (const Move& move : movesFrom_[from.value]) {
            if (move.event != event) {
                continue;
            }
            const auto [entry, added] = layer.try_emplace(move.to);
            if (added) {
                entry->second = encoding_.fresh();
                pending.push_back(move.to);
            }
            encoding_.require({!reached, !move.guard, entry->second});
        }
    };
    if (trace.empty()) {
        layer[ModelState(0)] = encoding_.constant(true);
        pending.emplace_back(0);
    } else {
        for (const auto& [state, reached] : layerAfter({trace.begin(), trace.end() - 1})) {
            follow(reached, state, trace.back());
        }
    }
    while (!pending.empty()) {
        const ModelState state = pending.back();
        pending.pop_back();
        follow(layer.at(state), state, {});
    }
    return layers_[trace] = std::move(layer);
}

Literal PlayModel::whenPlayable(const EventTrace& trace) {
    std::vector<Literal> reached;
    for (const auto& [state, literal] : layerAfter(trace)) {
        reached.push_back(literal);
    }
    return encoding_.anyOf(reached);
}

/// The solver picks moves so that each state on the play is left by one and entered by at most one.
/// Since nothing enters the start, such a play cannot run in a circle, and must get to the end.
Literal PlayModel::onlyIfPlayable(const EventTrace& trace) {
    using Stop = std::pair<std::size_t, ModelState>;
    const Stop start;
    std::map<Stop, Literal> visited = {{start, encoding_.fresh()}};
    std::map<Stop, std::vector<Literal>> entries;
    for (std::vector<Stop> pending = {start}; !pending.empty();) {
        spendOrRefuse(encoding_.budget(), 0);
        const Stop stop = pending.back();
        pending.pop_back();
        Clause leaves = {!visited.at(stop)};
        for (const Move& move : movesFrom_[stop.second.value]) {
            const Stop next{stop.first + (move.event.empty() ? 0 : 1), move.to};
            if (next == start || (!move.event.empty() && move.event != trace[stop.first])) {
                continue;
            }
            const Literal made = leaves.emplace_back(encoding_.fresh());
            encoding_.require({!made, move.guard});
            encoding_.require({!made, visited.at(stop)});
            if (next.first == trace.size()) {
                continue;
            }
            const auto [entry, added] = visited.try_emplace(next);
            if (added) {
                entry->second = encoding_.fresh();
                pending.push_back(next);
            }
            encoding_.require({!made, entry->second});
            entries[next].push_back(made);
        }
        encoding_.require(leaves);
    }
    for (auto& [stop, moves] : entries) {
        encoding_.requireAtMostOne(moves);
        moves.push_back(!visited.at(stop));
        encoding_.require(moves);
    }
    return visited.at(start);
}

}  // namespace gadgetry::completion
