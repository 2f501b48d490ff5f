#pragma once

#include "core/board/place_names.hpp"
#include "core/games/spiders/rules/moves.hpp"
#include "core/rules/match.hpp"
#include "core/rules/rules.hpp"

namespace gadgetry::spiders {

/// Refuses (see `guarded`) to list more joint moves than docs/files.md states.
void listMoves(const Web& web, const Situation& state, std::vector<WebMove>& moves);

class SpidersRules {
public:
    static constexpr SearchKind search = SearchKind::AndOr;
    static constexpr std::array hooks = {Hook::Label,     Hook::Status,  Hook::Draft,
                                         Hook::Approach,  Hook::Spelled, Hook::LegalMove,
                                         Hook::SomeMoves, Hook::Solve};
    using State = Situation;
    using Move = WebMove;
    /// Where the spiders stood.
    using Undo = std::vector<Place>;

    explicit SpidersRules(const Board& board)
        : web_(board), places_(board), towers_(board.setting(toldInTowers) == 1) {}

    State initial() const { return web_.start(); }

    static Side toMove(const State& state) { return state.toMove; }

    Outcome outcome(const State& state) const { return web_.outcome(state); }

    void moves(const State& state, std::vector<Move>& moves) const {
        listMoves(web_, state, moves);
    }

    void someMoves(const State& state, std::vector<Move>& moves) const;
    static Undo make(State& state, const Move& move);
    static void undo(State& state, const Move& move, const Undo& before);
    static void key(const State& state, Key& key);

    std::string text(const State& /*state*/, const Move& move) const { return textOf(web_, move); }

    std::string spelled(const State& state, std::string_view text) const;
    std::optional<Move> legalMove(const State& state, const std::string& text) const;
    Message refusal(const State& state, std::string_view text) const;
    Message label(const State& state, const Move& move) const;
    Message status(const State& state) const;
    std::vector<ElementId> clicks(const State& state, const Move& move) const;
    Result<Line> approach(const State& state, ElementId element) const;

    static bool drafts(const State& state) { return state.toMove == attacker; }

    Result<Draft> draft(const State& state, const std::vector<ElementId>& clicks) const;
    void depict(const State& state, const Move& move, const Undo& before, BoardEdit& edit) const;

    Verdict solve(SolveOptions options, Budget& budget) const;

private:
    Web web_;
    PlaceNames places_;
    bool towers_;
};

/// The last turn in which a spider at this distance from a fly can still be stopped.
int deadlineOf(const Situation& situation, int distance);

}  // namespace gadgetry::spiders
