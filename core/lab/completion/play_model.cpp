#include "core/lab/completion/play_model.hpp"

#include <algorithm>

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

const PlayModel::Layer& PlayModel::layerAfter(const EventNames& trace, TurningsBack turnings) {
    if (const auto known = layers_.find({trace, turnings}); known != layers_.end()) {
        return known->second;
    }
    Layer layer;
    std::vector<ModelState> pending;
    const auto follow = [&](Literal reached, ModelState from, const std::string& event) {
        spendOrRefuse(encoding_.budget(), 0);
        for (const Move& move : movesFrom_[from.value]) {
            const bool isSilent = turnings == TurningsBack::Silent && isTurningBack(move.event);
            if (isSilent ? !event.empty() : move.event != event) {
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
        for (const auto& [state, reached] :
             layerAfter({trace.begin(), trace.end() - 1}, turnings)) {
            follow(reached, state, trace.back());
        }
    }
    while (!pending.empty()) {
        const ModelState state = pending.back();
        pending.pop_back();
        follow(layer.at(state), state, {});
    }
    return layers_[{trace, turnings}] = std::move(layer);
}

Literal PlayModel::whenPlayable(const EventNames& trace, TurningsBack turnings) {
    return anyReached(layerAfter(trace, turnings));
}

Literal PlayModel::anyReached(const Layer& layer) {
    std::vector<Literal> reached;
    for (const auto& [state, literal] : layer) {
        reached.push_back(literal);
    }
    return encoding_.anyOf(reached);
}

Literal PlayModel::spread(Layer& reached, int sweeps) {
    // For each state, where it is entered from under each guard.
    std::map<ModelState, std::map<Literal, std::vector<ModelState>>> entries;
    std::vector<ModelState> order;
    for (const auto& [state, literal] : reached) {
        order.push_back(state);
    }
    for (std::size_t done = 0; done < order.size(); ++done) {
        for (const Move& move : movesFrom_[order[done].value]) {
            if (move.event.empty()) {
                entries[move.to][move.guard].push_back(order[done]);
                if (reached.try_emplace(move.to, encoding_.constant(false)).second) {
                    order.push_back(move.to);
                }
            }
        }
    }
    std::ranges::sort(order);
    Layer before;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        before = reached;
        for (const ModelState state : order) {
            spendOrRefuse(encoding_.budget(), 0);
            std::vector<Literal> ways = {reached.at(state)};
            for (const auto& [guard, sources] : entries[state]) {
                std::vector<Literal> from(sources.size());
                std::ranges::transform(sources, from.begin(),
                                       [&](ModelState source) { return reached.at(source); });
                ways.push_back(encoding_.allOf({guard, encoding_.anyOf(from)}));
            }
            reached[state] = encoding_.anyOf(ways);
        }
        std::ranges::reverse(order);
    }
    std::vector<Literal> news;
    for (const auto& [state, literal] : reached) {
        news.push_back(encoding_.allOf({literal, !before.at(state)}));
    }
    return encoding_.anyOf(news);
}

PlayModel::Sought PlayModel::seek(const EventNames& trace, int sweeps) {
    Layer reached = {{ModelState(0), encoding_.constant(true)}};
    std::vector<Literal> unsettled;
    for (const std::string& event : trace) {
        unsettled.push_back(spread(reached, sweeps));
        std::map<ModelState, std::vector<Literal>> arrivals;
        for (const auto& [state, literal] : reached) {
            for (const Move& move : movesFrom_[state.value]) {
                if (move.event == event) {
                    arrivals[move.to].push_back(encoding_.allOf({literal, move.guard}));
                }
            }
        }
        reached.clear();
        for (const auto& [state, ways] : arrivals) {
            reached[state] = encoding_.anyOf(ways);
        }
    }
    return {anyReached(reached), encoding_.anyOf(unsettled)};
}

}  // namespace gadgetry::completion
