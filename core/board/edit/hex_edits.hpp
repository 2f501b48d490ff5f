#pragma once

#include <functional>
#include <map>

#include "core/board/edit/grid_edits.hpp"

namespace gadgetry {

std::vector<Cell> hexLine(Cell from, Cell to);
/// The hexes connected to `seed` that look like it. Nothing for the open table round the pieces.
std::vector<Cell> hexRegion(const Board& board, Cell seed);
/// The hexes that hold a piece or a stone.
std::vector<Cell> filledHexes(const Board& board, const Palette& palette);

enum class Stacking : std::uint8_t { Replace, OnTop };

/// Hexes off the board are skipped. On top, the eraser takes one piece off.
void paintHexes(BoardEdit& edit, const Palette& palette, const std::vector<Cell>& cells,
                const Paint& paint, Stacking stacking = Stacking::Replace);

/// By 60 degrees clockwise, and left for right.
Cell turnedOffset(Cell offset);
Cell mirroredOffset(Cell offset);

/// With every hex where `move` sends it, which must be on the board.
Board mappedHexes(const Board& board, const std::function<Cell(Cell)>& move);

/// What some hexes hold, by their offset from a hex in their middle.
class HexFragment {
public:
    HexFragment() = default;
    HexFragment(const Board& board, const std::vector<Cell>& cells);

    /// The hex of its board that the offsets count from.
    Cell middle() const { return middle_; }

    std::vector<Cell> cellsAround(Cell middle) const;
    /// Moves each offset, as `turnedOffset` and `mirroredOffset` do.
    void transform(Cell (*move)(Cell));
    void paste(BoardEdit& edit, const Palette& palette, Cell middle) const;
    /// With its middle on (0, 0). A bounded board is just large enough.
    Board asBoard(const Palette& palette) const;

private:
    struct Entry {
        Cell offset;
        GroundKind ground;
        Stack stack;
    };

    Cell middle_;
    std::vector<Entry> entries_;
};

}  // namespace gadgetry
