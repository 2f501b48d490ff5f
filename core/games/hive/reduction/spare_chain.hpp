#pragma once

/// Section 3.1.11: the pieces that the gadgets leave over lie in one chain, which One Hive pins.
/// The paper ends it in a tower of Beetles. We end it in a cap, and so need no Beetles.

#include <array>
#include <optional>
#include <vector>

#include "core/board/board.hpp"
#include "core/games/hive/hive.hpp"

namespace gadgetry::hive::layout {

/// How many pieces of each bug the two sides have.
class PieceSets {
public:
    PieceSets() = default;
    explicit PieceSets(const Board& board);

    void add(const Piece& piece, int count = 1);
    int count(PieceKind bug, Side side) const;
    /// How many of this bug the side has fewer than the other.
    int lacking(PieceKind bug, Side side) const;
    /// All pieces of both sides, once neither lacks any.
    std::int64_t sizeWhenEqual() const;

private:
    std::array<std::array<int, bugCount>, 2> counts_ = {};
};

/// The cap with as many pieces of the other side, and the padding of a very short chain.
inline constexpr int mostForChainEnds = 36;

struct SpareChain {
    std::vector<std::pair<Cell, Piece>> links;
    /// From the Grasshopper that it hangs on to the cap.
    std::vector<Point> corners;
    /// Where the cap's own chain begins, and by how many sixths it is turned from east.
    Cell capTip;
    int capTurn = 0;
};

/// The chain that makes up what the sets lack. It lies wholly beyond an outermost line of the Hive,
/// where no move lands. It hangs on a Grasshopper in that line that has one neighbour, and so only
/// selfmates to lose. The `opener` makes the first move, and is never taken for that. Nothing if
/// the Hive has no such Grasshopper.
std::optional<SpareChain> spareChainFor(const Board& board, const PieceSets& sets, Cell opener);

}  // namespace gadgetry::hive::layout
