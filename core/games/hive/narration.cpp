#include "core/games/hive/narration.hpp"

#include <algorithm>

#include "core/board/hex.hpp"
#include "core/games/hive/format/notation.hpp"
#include "core/games/hive/hive.hpp"
#include "core/games/hive/lenses.hpp"

namespace gadgetry::hive {
namespace {

Message pieceInWords(const Piece& piece) {
    return (sideOf(piece) == white ? msg("hive", "White's %1") : msg("hive", "Black's %1"))
        .arg(descriptor().palette[piece.kind].name);
}

int freeSidesOf(const Board& board, Cell cell) {
    return static_cast<int>(std::ranges::count_if(
        hexSteps, [&](Cell step) { return board.stack(ElementId::of(cell + step)).empty(); }));
}

/// The one that has least room. A Queen that is moving is not beside herself.
std::optional<Cell> queenBeside(const Board& board, const HiveMove& move, Cell goal) {
    std::optional<Cell> found;
    for (const Cell step : hexSteps) {
        const Stack& stack = board.stack(ElementId::of(goal + step));
        if (!stack.empty() && stack.front().kind == queen && move.from != goal + step &&
            (!found || freeSidesOf(board, goal + step) < freeSidesOf(board, *found))) {
            found = goal + step;
        }
    }
    return found;
}

}  // namespace

Message HiveNarration::moveInWords(const Match& before, const MoveOption& option) const {
    const Board& board = before.board();
    const HiveMove move = readMove(option.text).value_or(HiveMove());
    if (!move.to) {
        return msg("hive", "%1 passes").arg(descriptor().side(before.toMove()).name);
    }
    const Cell goal = *move.to;
    const Piece piece = move.from ? board.stack(ElementId::of(*move.from)).back() : move.placed;
    const Message mover = pieceInWords(piece);
    if (const Stack& below = board.stack(ElementId::of(goal)); !below.empty()) {
        return msg("hive", "%1 climbs onto %2").arg(mover).arg(pieceInWords(below.back()));
    }
    const std::optional<Cell> neighbour = queenBeside(board, move, goal);
    if (move.from && (piece.kind == grasshopper || !neighbour)) {
        return (piece.kind == grasshopper ? msg("hive", "%1 jumps %2") : msg("hive", "%1 goes %2"))
            .arg(mover)
            .arg(hexBearing(*move.from, goal));
    }
    if (!neighbour) {
        return msg("hive", "%1 is placed, away from the Queens").arg(mover);
    }
    return (move.from ? msg("hive", "%1 goes to the %2 side of %3")
                      : msg("hive", "%1 is placed on the %2 side of %3"))
        .arg(mover)
        .arg(hexBearing(*neighbour, goal))
        .arg(pieceInWords(board.stack(ElementId::of(*neighbour)).front()));
}

Consequence HiveNarration::consequenceOfLastMove(const Match& after,
                                                 const std::set<ElementId>& movers) const {
    const Board& board = after.board();
    if (const std::vector<ElementId> queens = surroundedQueens(board); !queens.empty()) {
        return {msg("hive", "That surrounds %1.")
                    .arg(pieceInWords(board.stack(queens.front()).front())),
                queens};
    }
    std::vector<ElementId> freed = piecesFreedBy(after.lastPatch(), board);
    // A ring frees all the pieces on it, and most of them have no move that does not lose.
    std::erase_if(freed, [&](ElementId element) { return !movers.contains(element); });
    std::vector<Message> names;
    names.reserve(freed.size());
    for (const ElementId element : freed) {
        names.push_back(pieceInWords(board.stack(element).back()));
    }
    constexpr std::size_t mostNamed = 3;
    return {freed.empty() ? Message() : msg("hive", "That frees %1.").arg(listOf(names, mostNamed)),
            freed};
}

Message HiveNarration::fatalMoves() const {
    return msg("hive", "Moves that surround the mover's own Queen: %1");
}

std::vector<ElementId> surroundedQueens(const Board& board) {
    std::vector<ElementId> queens;
    for (const auto& [element, stack] : board.stacks()) {
        if (stack.front().kind == queen && freeSidesOf(board, element.cell()) == 0) {
            queens.push_back(element);
        }
    }
    return queens;
}

}  // namespace gadgetry::hive
