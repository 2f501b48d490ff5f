#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/base/budget.hpp"
#include "core/board/element.hpp"
#include "core/rules/verdict.hpp"

namespace gadgetry {

/// What a Rules class may do better than the default. It lists those that it has:
///
///     static constexpr std::array hooks = {Hook::Label, Hook::Solve};
///
/// The list and the members must agree, so a misspelled member is an error, and not a default that
/// is used in silence.
enum class Hook : std::uint8_t {
    /// `label(state, move)`: a move as people read it.
    Label,
    /// `status(state)`: what the board does not show.
    Status,
    /// `prompt(state)`: what to click.
    Prompt,
    /// `drafts(state)` and `draft(state, clicks)`: a move is put together from several clicks.
    Draft,
    /// `approach(state, element)`: the moves that a click stands for.
    Approach,
    /// `spelled(text)` or `spelled(state, text)`: a typed move in its one spelling.
    Spelled,
    /// `legalMove(state, text)`: finds a move without listing all.
    LegalMove,
    /// `someMoves(state, moves)`: those to offer, where all are too many.
    SomeMoves,
    /// `perft(state, depth, budget)`: counts move sequences in the game's own way.
    Perft,
    /// `solve(options, budget)`: a search of the game's own.
    Solve,
    /// `lowerBound(state)`: on the moves that a puzzle still needs.
    LowerBound
};

template <class R>
consteval bool listsHook(Hook hook) {
    if constexpr (requires { R::hooks; }) {
        return std::ranges::find(R::hooks, hook) != R::hooks.end();
    }
    return false;
}

template <class R, class State = typename R::State, class Move = typename R::Move>
consteval bool hasMemberFor(Hook hook) {
    switch (hook) {
        case Hook::Label:
            return requires(const R rules, State state, Move move) { rules.label(state, move); };
        case Hook::Status:
            return requires(const R rules, State state) { rules.status(state); };
        case Hook::Prompt:
            return requires(const R rules, State state) { rules.prompt(state); };
        case Hook::Draft:
            return requires(const R rules, State state, std::vector<ElementId> clicks) {
                rules.drafts(state);
                rules.draft(state, clicks);
            };
        case Hook::Approach:
            return requires(const R rules, State state) { rules.approach(state, ElementId()); };
        case Hook::Spelled:
            return requires(std::string_view text) { R::spelled(text); } ||
                   requires(const R rules, State state) { rules.spelled(state, ""); };
        case Hook::LegalMove:
            return requires(const R rules, State state) { rules.legalMove(state, ""); };
        case Hook::SomeMoves:
            return requires(const R rules, State state, std::vector<Move> moves) {
                rules.someMoves(state, moves);
            };
        case Hook::Perft:
            return requires(const R rules, State state, Budget budget) {
                rules.perft(state, 0, budget);
            };
        case Hook::Solve:
            return requires(const R rules, Budget budget) { rules.solve(SolveOptions(), budget); };
        case Hook::LowerBound:
            return requires(const R rules, State state) { rules.lowerBound(state); };
    }
    return false;
}

template <class R, Hook Asked>
consteval bool hasHook() {
    static_assert(!listsHook<R>(Asked) || hasMemberFor<R>(Asked),
                  "The rules list a hook whose member is missing, misspelled or takes other "
                  "arguments.");
    static_assert(listsHook<R>(Asked) || !hasMemberFor<R>(Asked),
                  "The rules have a member for a hook that their `hooks` do not list.");
    return listsHook<R>(Asked);
}

}  // namespace gadgetry
