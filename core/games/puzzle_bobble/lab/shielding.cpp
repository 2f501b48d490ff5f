#include "core/games/puzzle_bobble/lab/shielding.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/base/flood.hpp"
#include "core/games/puzzle_bobble/lab/workbench.hpp"
#include "core/games/puzzle_bobble/rules/physics.hpp"

namespace gadgetry::bobble {
namespace {

using tiles::State;

/// Follows the gadget's own pieces, and leaves out the player's. Those touch only exposed pieces.
/// So while no rainbow bubble is exposed, all that they can do is to pop an exposed group, or hold
/// up what has come loose, and that no longer touches the rest.
class ShieldCheck {
public:
    explicit ShieldCheck(const Gadget& gadget) : physics_(gadget.board) {
        for (const Port& port : gadget.design.ports) {
            (workbench().roleOf(gadget, port) == PortRole::Signal ? signals_ : indicators_)
                .push_back(port.at.cell());
        }
    }

    bool passes() const {
        State start = physics_.initial();
        physics_.settle(start);
        std::set<std::string> seen;
        Flood<State> flood = {start};
        for (const State& state : flood) {
            const std::optional<std::vector<State>> next = afterSignals(stripped(state));
            if (!next) {
                return false;
            }
            for (const State& after : *next) {
                if (seen.insert(after.codes).second) {
                    flood.add(after);
                }
            }
        }
        return !matters(physics_.initial(), start);
    }

private:
    bool matters(const State& before, const State& after) const {
        const auto goes = [&](Cell cell) {
            return physics_.at(before, cell) != physics_.at(after, cell);
        };
        return std::ranges::any_of(indicators_, goes) ||
               std::ranges::count(before.codes, rainbow) !=
                   std::ranges::count(after.codes, rainbow);
    }

    /// A pop that does not matter can only bare more, so the worst case is that all are made.
    State stripped(State state) const {
        for (std::string before; before != state.codes;) {
            before = state.codes;
            for (const Cell cell : physics_.exposedPieces(state)) {
                if (!isColoured(physics_.at(state, cell))) {
                    continue;
                }
                State after = state;
                physics_.pop(after, cell);
                if (!matters(state, after)) {
                    state = std::move(after);
                }
            }
        }
        return state;
    }

    /// Nothing if more than signals can be hit, or two of a colour, which might pop together.
    std::optional<std::vector<State>> afterSignals(const State& state) const {
        std::map<tiles::Code, Cell> signalOfColour;
        std::vector<State> next;
        for (const Cell cell : physics_.exposedPieces(state)) {
            const tiles::Code code = physics_.at(state, cell);
            if (code == rainbow) {
                return std::nullopt;
            }
            if (!isColoured(code)) {
                continue;
            }
            next.push_back(state);
            const std::vector<Cell> group = physics_.pop(next.back(), cell);
            const auto signal = std::ranges::find_first_of(signals_, group);
            if (signal == signals_.end() ||
                signalOfColour.try_emplace(code, *signal).first->second != *signal) {
                return std::nullopt;
            }
        }
        return next;
    }

    BobblePhysics physics_;
    std::vector<Cell> signals_;
    std::vector<Cell> indicators_;
};

}  // namespace

const ShapeCondition& shielded() {
    static const ShapeCondition condition{
        "shielded", msg("bobble", "Shielded against any shot"),
        msg("bobble",
            "However many shots come, and from whatever direction, only popping a signal changes a "
            "rainbow bubble or removes a watched piece. No two signals of one colour are ever in "
            "the open together."),
        msg("bobble",
            "The gadget is not shielded. With spare shots from some direction, a player could get "
            "at a rainbow bubble or a watched piece without a signal, or at two signals of one "
            "colour."),
        [](const Gadget& gadget) { return ShieldCheck(gadget).passes(); }};
    return condition;
}

}  // namespace gadgetry::bobble
