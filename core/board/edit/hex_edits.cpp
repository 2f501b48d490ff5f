#include "core/board/edit/hex_edits.hpp"

#include <algorithm>
#include <set>

#include "core/base/limits.hpp"
#include "core/board/cell_flood.hpp"
#include "core/board/hex.hpp"

namespace gadgetry {

namespace {

bool isOnTable(const Board& board, Cell cell) {
    return board.contains(cell) &&
           std::max(std::abs(cell.x), std::abs(cell.y)) <= limits::boardSide;
}

}  // namespace

std::vector<Cell> hexLine(Cell from, Cell to) {
    // The nudge settles a line that runs along the border between two hexes.
    const Point start = hexCentre(from) + Point{1e-4, 2e-4};
    const int steps = hexDistance(from, to);
    std::vector<Cell> cells(static_cast<std::size_t>(steps) + 1, from);
    for (int step = 1; step <= steps; ++step) {
        cells[step] = hexAt(start + hexCentre(to - from) * (static_cast<double>(step) / steps));
    }
    return cells;
}

std::vector<Cell> hexRegion(const Board& board, Cell seed) {
    // An empty region that is larger than the pieces could enclose, or than anyone means to fill,
    // is open.
    const std::size_t pieces = board.stacks().size();
    const std::size_t most = board.extent().cells() > 0
                                 ? limits::boardCells
                                 : std::max(pieces, std::min<std::size_t>(pieces * pieces, 20'000));
    if (!board.contains(seed)) {
        return {};
    }
    std::set<ElementId> seen = {ElementId::of(seed)};
    const std::vector<Cell> cells = floodCells({seed}, hexSteps, [&](Cell cell, Cell /*from*/) {
        return seen.size() <= most && board.contains(cell) &&
               board.ground(cell) == board.ground(seed) &&
               board.stack(ElementId::of(cell)) == board.stack(ElementId::of(seed)) &&
               seen.insert(ElementId::of(cell)).second;
    });
    return cells.size() <= most ? cells : std::vector<Cell>();
}

std::vector<Cell> filledHexes(const Board& board, const Palette& palette) {
    std::vector<Cell> cells;
    cells.reserve(board.stacks().size());
    for (const auto& [element, stack] : board.stacks()) {
        cells.push_back(element.cell());
    }
    for (const Cell cell : boxCells({board.origin(), board.extent()})) {
        if (board.contains(cell) && board.ground(cell) != palette.clearGround()) {
            cells.push_back(cell);
        }
    }
    return cells;
}

void paintHexes(BoardEdit& edit, const Palette& palette, const std::vector<Cell>& cells,
                const Paint& paint, Stacking stacking) {
    const auto* piece = std::get_if<Piece>(&paint);
    const auto* ground = std::get_if<GroundKind>(&paint);
    for (const Cell cell : cells) {
        if (!isOnTable(edit.board(), cell)) {
            continue;
        }
        if (piece != nullptr && palette[piece->kind].supply != Supply::Any) {
            if (const std::optional<ElementId> old = edit.board().find(piece->kind)) {
                edit.remove(*old, piece->kind);
            }
        }
        Stack stack =
            stacking == Stacking::OnTop ? edit.board().stack(ElementId::of(cell)) : Stack();
        if (piece != nullptr) {
            stack.push_back(*piece);
        } else if (!stack.empty()) {
            stack.pop_back();
        }
        edit.setStack(ElementId::of(cell), std::move(stack));
        if (!palette.grounds.empty()) {
            edit.setGround(cell, 1, ground != nullptr ? *ground : palette.clearGround());
        }
    }
}

Board mappedHexes(const Board& board, const std::function<Cell(Cell)>& move) {
    Board mapped(BoardKind::Hex);
    mapped.setExtent(board.extent());
    for (const Cell cell : boxCells({board.origin(), board.extent()})) {
        if (board.contains(cell)) {
            mapped.setGround(move(cell), 1, board.ground(cell));
        }
    }
    for (const auto& [element, stack] : board.stacks()) {
        mapped.setStack(ElementId::of(move(element.cell())), stack);
    }
    for (const auto& [key, value] : board.settings()) {
        mapped.setSetting(key, value);
    }
    return mapped;
}

HexFragment::HexFragment(const Board& board, const std::vector<Cell>& cells) {
    Point sum;
    for (const Cell cell : cells) {
        sum = sum + hexCentre(cell);
    }
    middle_ = hexAt(sum * (1.0 / std::max(1, countOf(cells))));
    entries_.reserve(cells.size());
    for (const Cell cell : cells) {
        entries_.push_back({cell - middle_, board.ground(cell), board.stack(ElementId::of(cell))});
    }
}

std::vector<Cell> HexFragment::cellsAround(Cell middle) const {
    std::vector<Cell> cells(entries_.size());
    std::ranges::transform(entries_, cells.begin(),
                           [&](const Entry& entry) { return middle + entry.offset; });
    return cells;
}

Cell turnedOffset(Cell offset) {
    return turnedHex(offset);
}

Cell mirroredOffset(Cell offset) {
    return turnedHex(mirroredHex(offset), 3);
}

void HexFragment::transform(Cell (*move)(Cell)) {
    for (Entry& entry : entries_) {
        entry.offset = move(entry.offset);
    }
}

void HexFragment::paste(BoardEdit& edit, const Palette& palette, Cell middle) const {
    for (const Entry& entry : entries_) {
        const Cell cell = middle + entry.offset;
        if (!isOnTable(edit.board(), cell)) {
            continue;
        }
        edit.setStack(ElementId::of(cell), entry.stack);
        if (!palette.grounds.empty()) {
            edit.setGround(cell, 1, entry.ground);
        }
    }
}

Board HexFragment::asBoard(const Palette& palette) const {
    Board board(BoardKind::Hex);
    BoardEdit edit(board);
    if (!palette.sideSetting.empty()) {
        int reach = 1;
        for (const Entry& entry : entries_) {
            reach = std::max(reach, hexDistance({}, entry.offset));
        }
        edit.resizeHexagon(palette, reach + 1);
    }
    paste(edit, palette, {});
    return board;
}

}  // namespace gadgetry
