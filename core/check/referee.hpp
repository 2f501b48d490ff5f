#pragma once

#include <memory>
#include <string_view>

#include "core/rules/match.hpp"

namespace gadgetry {

/// All that a checker needs of a game: one play, with moves as text.
///
/// A search and a checker that ask the same code for the moves would both miss a move that it
/// forgets. So a game may state its rules a second time, as plainly as it can, behind this
/// interface.
class Referee {
public:
    virtual ~Referee() = default;

    /// A puzzle that has no move left may stay open.
    virtual Outcome outcome() const = 0;
    virtual Side toMove() const = 0;
    virtual Key key() const = 0;
    /// These two are asked only while the outcome is open. An illegal move changes nothing.
    virtual Line legalMoves() = 0;
    virtual bool play(std::string_view move) = 0;
    virtual void undo() = 0;
};

/// For a game that states its rules only once.
class MatchReferee final : public Referee {
public:
    explicit MatchReferee(std::unique_ptr<Match> match) : match_(std::move(match)) {}

    Outcome outcome() const override { return match_->outcome(); }

    Side toMove() const override { return match_->toMove(); }

    Key key() const override { return match_->key(); }

    Line legalMoves() override { return match_->legalMoves(); }

    bool play(std::string_view move) override { return static_cast<bool>(match_->play(move)); }

    void undo() override { match_->undo(); }

private:
    std::unique_ptr<Match> match_;
};

}  // namespace gadgetry
