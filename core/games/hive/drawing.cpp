#include "core/games/hive/drawing.hpp"

#include <algorithm>

#include "core/games/hive/format/position.hpp"

namespace gadgetry::hive {
namespace {

/// By the key of their hand.
using PieceCounts = std::map<std::string, int>;

void countPieces(const Stack& stack, int each, PieceCounts& counts) {
    for (const Piece& piece : stack) {
        counts[handKey(piece)] += each;
    }
}

}  // namespace

void HiveDrawing::followDrawing(const Patch& drawn, BoardEdit& edit) const {
    const auto differences = drawn.stackDifferences();
    if (differences.empty()) {
        return;
    }
    PieceCounts added;
    for (const auto& [element, difference] : differences) {
        countPieces(difference.after, 1, added);
        countPieces(difference.before, -1, added);
    }
    PieceCounts onTable;
    for (const auto& [element, stack] : edit.board().stacks()) {
        countPieces(stack, 1, onTable);
    }
    const Board standard = newGame({});
    for (int index = 0; index < 2 * bugCount; ++index) {
        const Piece piece{PieceKind(index % bugCount), index / bugCount};
        const std::string key = handKey(piece);
        const std::string rivals = handKey({piece.kind, 1 - piece.variant});
        // A further bug belongs to the set if the other side has one too.
        const bool isInGame = onTable[rivals] > 0 || edit.board().setting(rivals);
        const int inSet = standard.setting(key).value_or(isInGame ? 1 : 0);
        const int held = edit.board().setting(key).value_or(0);
        const int left = std::min(held - added[key], std::max(held, inSet - onTable[key]));
        edit.setSetting(key, left > 0 ? std::optional(left) : std::nullopt);
    }
    // The piece that moved last may not move now, which must not pass to one drawn in its place.
    if (const std::optional<Cell> last = lastMovedIn(edit.board());
        last && differences.contains(ElementId::of(*last))) {
        setLastMoved(edit, std::nullopt);
    }
}

}  // namespace gadgetry::hive
