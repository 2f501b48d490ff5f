#include "core/games/spiders/solver/plain_search.hpp"

#include <algorithm>

#include "core/games/spiders/rules/rules.hpp"
#include "core/games/spiders/solver/policies.hpp"
#include "core/search/and_or.hpp"

namespace gadgetry::spiders {

namespace {

/// The rules, from any situation on.
struct RulesFrom {
    using State = Situation;
    using Move = WebMove;
    using Undo = SpidersRules::Undo;

    State initial() const { return start; }

    static Side toMove(const State& state) { return state.toMove; }

    Outcome outcome(const State& state) const { return web.outcome(state); }

    /// The obvious move comes first, since it settles most positions.
    void moves(const State& state, std::vector<Move>& moves) const {
        const auto first = std::ssize(moves);
        listMoves(web, state, moves);
        const Move obvious = obviousMove(web, state);
        std::stable_partition(moves.begin() + first, moves.end(), [&](const Move& move) {
            return move.cut == obvious.cut &&
                   std::ranges::is_permutation(move.after, obvious.after);
        });
    }

    static Undo make(State& state, const Move& move) { return SpidersRules::make(state, move); }

    static void undo(State& state, const Move& move, const Undo& before) {
        SpidersRules::undo(state, move, before);
    }

    static void key(const State& state, Key& key) { SpidersRules::key(state, key); }

    std::string text(const State& /*state*/, const Move& move) const { return textOf(web, move); }

    const Web& web;
    const Situation& start;
};

}  // namespace

Verdict searchPlainly(const Web& web, const Situation& situation, SolveOptions options,
                      Budget& budget) {
    const RulesFrom rules{web, situation};
    return AndOrSearch<RulesFrom>(rules, budget).solve(options);
}

}  // namespace gadgetry::spiders
