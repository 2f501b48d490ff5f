#pragma once

#include "core/lab/completion/encoding.hpp"
#include "core/lab/gadget_check.hpp"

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

    enum class TurningsBack : std::uint8_t { Counted, Silent };

    /// Forced to hold if some play has just these events. The solver may set it needlessly, so
    /// use it only negated in clauses.
    Literal whenPlayable(const EventNames& trace, TurningsBack turnings = TurningsBack::Counted);

    struct Sought {
        /// Some play has the events.
        Literal found;
        /// More sweeps might find more.
        Literal unsettled;
    };

    /// Spreads what is reached over the states, in their order and back again, for so many sweeps
    /// before each event. A play that doubles back more often is not found.
    Sought seek(const EventNames& trace, int sweeps);

private:
    struct Move {
        ModelState to;
        Literal guard;
        std::string event;
    };

    /// For each state that might be reached after some events, the literal for that.
    using Layer = std::map<ModelState, Literal>;

    const Layer& layerAfter(const EventNames& trace, TurningsBack turnings);
    Literal anyReached(const Layer& layer);
    /// Returns the literal which says that the last sweep still found something.
    Literal spread(Layer& reached, int sweeps);

    Encoding& encoding_;
    std::vector<std::vector<Move>> movesFrom_;
    std::map<std::pair<EventNames, TurningsBack>, Layer> layers_;
};

}  // namespace gadgetry::completion
