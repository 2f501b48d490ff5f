#pragma once

#include "core/teaching/lesson.hpp"

namespace gadgetry {

using TableIndex = Id<struct TableIndexTag>;

struct TableMove {
    MoveOption option;
    /// Nothing at the edge of the table.
    std::optional<TableIndex> to = {};
};

struct TablePosition {
    Board board;
    Outcome outcome = Outcome::Open;
    Side toMove = Side::First;
    Message status = {};
    /// All the moves on offer or, on the opponent's turn, the one that it makes.
    std::vector<TableMove> moves = {};
};

/// A play as data, so that it can be played where the rules are not. It begins at position 0, with
/// the student to move.
using PositionTable = std::vector<TablePosition>;

struct TableExtent {
    /// The positions along it are all there, whatever the limits.
    Line mainLine = {};
    int mostPositions = 0;
    int mostMovesDeep = std::numeric_limits<int>::max();
};

/// The positions nearest to the main line. When the budget is spent, the table ends there.
PositionTable tabulate(const Document& set, const TableExtent& extent, Budget& budget);

}  // namespace gadgetry
