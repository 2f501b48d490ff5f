#pragma once

#include <set>

#include "core/game/game.hpp"

namespace gadgetry {

/// What a move has done besides moving its piece.
struct Consequence {
    /// A whole sentence.
    Message text = {};
    std::vector<ElementId> elements = {};
    /// A cycle of pieces that it speaks of, in order.
    std::vector<ElementId> ring = {};
};

/// An ability (see abilities.hpp): tells of moves in the words of the game's players, without
/// coordinates. The matches keep their boards up to date.
class Narration {
public:
    virtual ~Narration() = default;

    /// A clause that begins with who moves, and has no full stop.
    virtual Message moveInWords(const Match& before, const MoveOption& move) const = 0;

    /// `movers` are the places from which the play's later moves begin.
    virtual Consequence consequenceOfLastMove(const Match& /*after*/,
                                              const std::set<ElementId>& /*movers*/) const {
        return {};
    }

    /// A heading for the moves that lose at once, with %1 for their number and %2 for the side.
    virtual Message fatalMoves() const;
};

/// These have plain words for a game without that ability.
Message moveInWords(const Game& game, const Match& before, const MoveOption& move);
Message fatalMovesInWords(const Game& game, Side side, int count);

/// "east", "south-east" and so on: the nearest of the six directions of a hex board.
Message hexBearing(Cell from, Cell to);

}  // namespace gadgetry
