#pragma once

#include "core/completion/encoding.hpp"
#include "core/completion/traces.hpp"

namespace gadgetry::completion {

using ModelState = Id<struct ModelStateTag>;

/// The plays of many candidates at once: a state graph in which each move exists only while a
/// literal holds. It turns one cheating play into clauses against every play with its events.
class PlayModel {
public:
    /// It begins with state 0, the start.
    explicit PlayModel(Encoding& encoding) : encoding_(encoding), movesFrom_(1) {}

    ModelState addState();
    /// Add all moves before asking anything. A move without an event is silent.
    void addMove(ModelState from, ModelState to, Literal guard, const std::string& event = {});

    /// Forced to hold if some play has just these events. The solver may set it needlessly, so
    /// use it only negated in clauses.
    Literal whenPlayable(const EventTrace& trace);
    /// Can hold only if some play has these events, of which there must be at least one.
    Literal onlyIfPlayable(const EventTrace& trace);

private:
    struct Move {
        ModelState to;
        Literal guard;
        std::string event;
    };

    /// For each state that might be reached after some events, a literal that is forced if it is.
    using Layer = std::map<ModelState, Literal>;

    const Layer& layerAfter(const EventTrace& trace);

    Encoding& encoding_;
    std::vector<std::vector<Move>> movesFrom_;
    std::map<EventTrace, Layer> layers_;
};

}  // namespace gadgetry::completion
