#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/budget.hpp"
#include "core/base/result.hpp"
#include "core/board/patch.hpp"
#include "core/rules/outcome.hpp"

namespace gadgetry {

struct MoveOption {
    std::string text;
    Message label;
    /// The elements to click, in order.
    std::vector<ElementId> clicks;
};

/// A move that is being put together from several clicks.
struct Draft {
    struct Next {
        ElementId element;
        /// The move that this click would finish, if any.
        std::string move = {};
    };

    /// The clicks that still count.
    std::vector<ElementId> clicks = {};
    /// The piece that has been picked up.
    std::optional<ElementId> held = {};
    std::vector<Next> next = {};
    /// The steps staged so far.
    std::vector<std::pair<ElementId, ElementId>> steps = {};
    Message prompt = {};
    /// Moves to offer beside the board, such as confirming the steps.
    std::vector<MoveOption> buttons = {};
    /// Set once the clicks are a whole move.
    std::string move = {};
};

/// One play of a game, on its own copy of the board, with moves as text.
class Match {
public:
    virtual ~Match() = default;

    virtual Outcome outcome() const = 0;
    virtual Side toMove() const = 0;
    virtual Key key() const = 0;
    virtual Line legalMoves() const = 0;
    /// The moves to offer to people: all of them, unless they are far too many.
    virtual std::vector<MoveOption> options() const = 0;
    Line offeredMoves() const;
    /// Nothing for an illegal move.
    virtual std::optional<MoveOption> option(std::string_view move) const = 0;

    /// Whether the side to move puts its move together by `draft`, and not by `approach`.
    virtual bool drafts() const = 0;
    /// The error says why the last click leads nowhere.
    virtual Result<Draft> draft(const std::vector<ElementId>& clicks) const = 0;
    /// What the board does not show, such as the keys carried.
    virtual Message status() const = 0;

    /// A refused move changes nothing, and the error names the rule.
    virtual Status play(std::string_view move) = 0;
    virtual void undo() = 0;
    virtual const Line& line() const = 0;

    /// The moves that a click on the element stands for, or why there are none.
    virtual Result<Line> approach(ElementId element) const = 0;

    /// The position now, from which play would resume exactly, and what the last move did to it.
    /// Only for a match started with Depiction::On.
    virtual const Board& board() const = 0;
    virtual const Patch& lastPatch() const = 0;

    /// The number of move sequences of this length, unless the budget runs out.
    virtual std::optional<std::uint64_t> perft(int depth, Budget& budget) = 0;

    /// Takes back and plays as little as it can. On an error it stays before the refused move.
    Status goTo(const Line& target);
};

}  // namespace gadgetry
