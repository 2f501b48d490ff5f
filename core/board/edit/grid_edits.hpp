#pragma once

#include <variant>
#include <vector>

#include "core/board/patch.hpp"

namespace gadgetry {

struct CellBox {
    Cell corner;
    Extent extent;

    static CellBox spanning(Cell one, Cell other);

    bool contains(Cell cell) const { return extent.contains(cell - corner); }

    Cell farCorner() const { return corner + Cell{extent.width - 1, extent.height - 1}; }

    CellBox including(Cell cell) const;
    bool operator==(const CellBox&) const = default;
};

/// Each cell shares a side with the next, so a line of floor can be walked.
std::vector<Cell> lineCells(Cell from, Cell to);
std::vector<Cell> outlineCells(CellBox box);
std::vector<Cell> boxCells(CellBox box);
/// Those of its cells that hold pieces.
std::vector<ElementId> occupiedIn(const Board& board, CellBox box);
/// The cells connected to `seed` that have its ground and the same kind of top piece. The
/// region does not cross the border of any of the `boxes`.
std::vector<Cell> regionCells(const Board& board, Cell seed,
                              const std::vector<CellBox>& boxes = {});
/// The commonest of the cells next to the box. The clear ground if the box is the whole board.
GroundKind groundAround(const Board& board, const Palette& palette, CellBox box);

struct Eraser {
    bool operator==(const Eraser&) const = default;
};

using Paint = std::variant<Eraser, GroundKind, Piece>;

/// Cells off the board are skipped. Solid ground removes the pieces on it.
void paintCells(BoardEdit& edit, const Palette& palette, const std::vector<Cell>& cells,
                const Paint& paint);

/// A piece that the board must have moves inside if it would fall off.
void resizeGrid(BoardEdit& edit, const Palette& palette, Extent extent);

/// Gives the board that extent, and puts `content` in the place of its pieces, with the first
/// ground above it and to its left.
void replaceGrid(BoardEdit& edit, const Board& content, Extent extent, Cell corner);

/// A fragment is a small board of its own.
Board copyFragment(const Board& board, CellBox box);
Board turnedFragment(const Board& fragment, const Palette& palette);
Board mirroredFragment(const Board& fragment, const Palette& palette);
/// Where those two send a cell of a fragment of that extent.
Cell turnedCell(Cell cell, Extent extent);
Cell mirroredCell(Cell cell, Extent extent);

/// Clears the box, but leaves wires into it alone, for a fragment that will be put down again.
void liftBox(BoardEdit& edit, CellBox box, GroundKind left);

/// Names that are taken are replaced, along with the fragment's own wires to them. A piece that
/// the board has only one of stays where it is, if it is still there. The fragment must fit.
void pasteFragment(BoardEdit& edit, const Palette& palette, const Board& fragment, Cell corner);

}  // namespace gadgetry
