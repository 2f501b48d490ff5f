#include "core/games/hive/narration.hpp"

#include <algorithm>

#include "core/base/flood.hpp"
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

/// The pieces between two others on a shortest way that avoids those taken. Nothing if there is
/// none.
std::optional<std::vector<ElementId>> piecesBetween(const Board& board, ElementId from,
                                                    ElementId to,
                                                    const std::set<ElementId>& taken) {
    std::map<ElementId, ElementId> before;
    Flood<ElementId> flood = {from};
    for (const ElementId element : flood) {
        for (const Cell step : hexSteps) {
            const ElementId next = ElementId::of(element.cell() + step);
            const bool isOpen = next != from && !board.stack(next).empty() && !taken.contains(next);
            // Two neighbours are joined directly only once.
            if (!isOpen || (next == to && element == from && taken.contains(from)) ||
                !before.emplace(next, element).second) {
                continue;
            }
            if (next == to) {
                std::vector<ElementId> way;
                for (ElementId at = element; at != from; at = before.at(at)) {
                    way.push_back(at);
                }
                return way;
            }
            flood.add(next);
        }
    }
    return std::nullopt;
}

/// A cycle through both. Empty if two shortest ways do not make one.
std::vector<ElementId> ringThrough(const Board& board, ElementId landed, ElementId freed) {
    const auto one = piecesBetween(board, landed, freed, {});
    std::set<ElementId> taken = {landed};
    if (one) {
        taken.insert(one->begin(), one->end());
    }
    const auto other = piecesBetween(board, landed, freed, taken);
    if (!one || !other) {
        return {};
    }
    std::vector<ElementId> ring = {freed};
    ring.insert(ring.end(), one->begin(), one->end());
    ring.push_back(landed);
    ring.insert(ring.end(), other->rbegin(), other->rend());
    return ring;
}

/// For a piece that touches no Queen.
Message placementInWords(const Board& board, const Message& placed, Cell goal) {
    for (const Cell step : hexSteps) {
        if (const Stack& beside = board.stack(ElementId::of(goal + step)); !beside.empty()) {
            return msg("hive", "%1 is placed on the %2 side of %3")
                .arg(placed)
                .arg(hexBearing(goal + step, goal))
                .arg(pieceInWords(beside.back()));
        }
    }
    return msg("hive", "%1 opens the game").arg(placed);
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
        return placementInWords(board, mover, goal);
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
    const std::vector<Patch::Motion> motions = after.lastPatch().motions();
    if (freed.empty() || motions.empty()) {
        return {};
    }
    const std::vector<ElementId> ring = ringThrough(board, motions.front().to, freed.front());
    return {(ring.empty() ? msg("hive", "That frees %1.")
                          : msg("hive", "That closes a ring, which frees %1."))
                .arg(listOf(names, mostNamed)),
            freed, ring};
}

Message HiveNarration::fatalMoves() const {
    return msg("hive", "Moves that surround %2's own Queen: %1");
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
