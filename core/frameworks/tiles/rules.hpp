#pragma once

#include <memory>

#include "core/base/text.hpp"
#include "core/frameworks/tiles/physics.hpp"
#include "core/rules/rules.hpp"

namespace gadgetry::tiles {

/// Any Physics in the shape that matches and searches ask for. All tile games share this one type,
/// at the price of a virtual call a move.
class TileRules {
public:
    static constexpr std::array hooks = {Hook::Label, Hook::Status, Hook::Draft, Hook::Approach,
                                         Hook::Spelled};

    using State = tiles::State;
    using Move = tiles::Move;
    using Undo = tiles::Undo;

    explicit TileRules(const Physics& borrowed) : physics_(borrowed) {}

    TileRules(const Board& /*board*/, std::shared_ptr<const Physics> owned)
        : owned_(std::move(owned)), physics_(*owned_) {}

    State initial() const { return physics_.initial(); }

    static Side toMove(const State& /*state*/) { return Side::First; }

    Outcome outcome(const State& state) const {
        if (physics_.isSolved(state)) {
            return Outcome::FirstWins;
        }
        return physics_.moves(state).empty() ? Outcome::SecondWins : Outcome::Open;
    }

    void moves(const State& state, std::vector<Move>& moves) const {
        std::ranges::copy(physics_.moves(state), std::back_inserter(moves));
    }

    Undo make(State& state, Move move) const { return physics_.make(state, move); }

    void undo(State& state, Move /*move*/, const Undo& undo) const { physics_.undo(state, undo); }

    static void key(const State& state, Key& key) { appendKey(state, key); }

    static State restore(std::string_view key) { return stateOf(key); }

    std::string text(const State& /*state*/, Move move) const { return physics_.text(move); }

    static std::string spelled(std::string_view text) { return lowered(joinedWords(text)); }

    Message label(const State& /*state*/, Move move) const { return physics_.label(move); }

    Message status(const State& state) const { return physics_.status(state); }

    std::vector<ElementId> clicks(const State& state, Move move) const {
        return physics_.clicks(state, move);
    }

    Message refusal(const State& state, std::string_view text) const {
        return physics_.refusal(state, text);
    }

    void depict(const State& state, Move /*move*/, const Undo& undo, BoardEdit& edit) const {
        physics_.depict(state, undo, edit);
    }

    Result<Line> approach(const State& state, ElementId element) const {
        return physics_.approach(state, element.cell());
    }

    bool drafts(const State& /*state*/) const { return physics_.drafts(); }

    Result<Draft> draft(const State& state, const std::vector<ElementId>& clicks) const {
        return physics_.draft(state, clicks);
    }

private:
    static std::string joinedWords(std::string_view text) {
        std::string whole;
        for (const std::string_view word : wordsOf(text)) {
            whole += word;
        }
        return whole;
    }

    std::shared_ptr<const Physics> owned_;
    const Physics& physics_;
};

}  // namespace gadgetry::tiles
