#include "core/board/edit/grid_edits.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/base/interruption.hpp"
#include "core/board/cell_flood.hpp"
#include "core/board/edit/pieces.hpp"

namespace gadgetry {
namespace {

/// Run by run. The cells of a fill come in no order, and marking them is quicker than sorting them.
void paintGround(BoardEdit& edit, const std::vector<Cell>& cells, GroundKind kind) {
    if (cells.empty()) {
        return;
    }
    const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::x);
    const auto [top, bottom] = std::ranges::minmax(cells, {}, &Cell::y);
    const CellBox box = CellBox::spanning({left.x, top.y}, {right.x, bottom.y});
    std::vector<std::vector<bool>> rows(box.extent.height);
    for (const Cell cell : cells) {
        std::vector<bool>& row = rows[cell.y - box.corner.y];
        row.resize(box.extent.width);
        row[cell.x - box.corner.x] = true;
    }
    for (int y = 0; y < box.extent.height; ++y) {
        const std::vector<bool>& row = rows[y];
        for (int x = 0; x < countOf(row); ++x) {
            const int first = x;
            while (x < countOf(row) && row[x]) {
                ++x;
            }
            edit.setGround(box.corner + Cell{first, y}, x - first, kind);
        }
    }
}

std::vector<ElementId> occupiedAmong(const Board& board, const std::vector<Cell>& cells) {
    std::vector<ElementId> occupied;
    for (const Cell cell : cells) {
        if (board.topPieceRow(cell.y)[cell.x] != 0) {
            occupied.push_back(ElementId::of(cell));
        }
    }
    return occupied;
}

/// Lays the ground of that box of one board on another, a run at a time.
template <class Target>
void copyGround(const Board& board, CellBox box, Target& target, Cell corner) {
    for (int y = 0; y < box.extent.height; ++y) {
        for (int x = 0; x < box.extent.width;) {
            const int first = x;
            const GroundKind kind = board.ground(box.corner + Cell{x, y});
            while (x < box.extent.width && board.ground(box.corner + Cell{x, y}) == kind) {
                ++x;
            }
            target.setGround(corner + Cell{first, y}, x - first, kind);
        }
    }
}

void fillBox(BoardEdit& edit, CellBox box, GroundKind kind) {
    for (int y = 0; y < box.extent.height; ++y) {
        edit.setGround(box.corner + Cell{0, y}, box.extent.width, kind);
    }
}

template <class MoveCell, class TurnDirection>
Board transformed(const Board& fragment, const Palette& palette, Extent extent,
                  const MoveCell& move, const TurnDirection& turn) {
    Board result(fragment.kind());
    result.setExtent(extent);
    for (const Cell cell : boxCells({{}, fragment.extent()})) {
        result.setGround(move(cell), 1, fragment.ground(cell));
    }
    for (auto [element, stack] : fragment.stacks()) {
        for (Piece& piece : stack) {
            if (palette[piece.kind].directional) {
                piece.variant = turn(piece.variant);
            }
        }
        result.setStack(ElementId::of(move(element.cell())), std::move(stack));
    }
    return result;
}

}  // namespace

CellBox CellBox::spanning(Cell one, Cell other) {
    return {{std::min(one.x, other.x), std::min(one.y, other.y)},
            {std::abs(one.x - other.x) + 1, std::abs(one.y - other.y) + 1}};
}

CellBox CellBox::including(Cell cell) const {
    return spanning({std::min(corner.x, cell.x), std::min(corner.y, cell.y)},
                    {std::max(farCorner().x, cell.x), std::max(farCorner().y, cell.y)});
}

std::vector<Cell> lineCells(Cell from, Cell to) {
    const std::int64_t across = std::abs(to.x - from.x);
    const std::int64_t down = std::abs(to.y - from.y);
    std::vector<Cell> cells = {from};
    for (Cell at = from; at != to; cells.push_back(at)) {
        const bool horizontal =
            (2 * std::abs(at.x - from.x) + 1) * down < (2 * std::abs(at.y - from.y) + 1) * across;
        if (horizontal) {
            at.x += to.x > from.x ? 1 : -1;
        } else {
            at.y += to.y > from.y ? 1 : -1;
        }
    }
    return cells;
}

std::vector<Cell> boxCells(CellBox box) {
    const std::int64_t count = std::max<std::int64_t>(0, box.extent.cells());
    interruptionPointBefore(count * static_cast<std::int64_t>(sizeof(Cell)));
    std::vector<Cell> cells;
    cells.reserve(count);
    for (int y = 0; y < box.extent.height; ++y) {
        for (int x = 0; x < box.extent.width; ++x) {
            cells.push_back(box.corner + Cell{x, y});
        }
    }
    return cells;
}

std::vector<Cell> outlineCells(CellBox box) {
    std::vector<Cell> cells;
    for (int y = 0; y < box.extent.height; ++y) {
        const bool edge = y == 0 || y + 1 == box.extent.height;
        for (int x = 0; x < box.extent.width; x += edge ? 1 : std::max(1, box.extent.width - 1)) {
            cells.push_back(box.corner + Cell{x, y});
        }
    }
    return cells;
}

std::vector<ElementId> occupiedIn(const Board& board, CellBox box) {
    std::vector<ElementId> occupied;
    for (int y = box.corner.y; y < box.corner.y + box.extent.height; ++y) {
        const Run row{ElementId::of({box.corner.x, y}), box.extent.width};
        for (auto entry = board.stacks().lower_bound(row.first);
             entry != board.stacks().end() && row.contains(entry->first); ++entry) {
            occupied.push_back(entry->first);
        }
    }
    return occupied;
}

std::vector<Cell> regionCells(const Board& board, Cell seed, const std::vector<CellBox>& boxes) {
    const Extent extent = board.extent();
    if (!extent.contains(seed)) {
        return {};
    }
    const auto contentOf = [&](Cell cell) {
        return std::pair(board.ground(cell), board.topPieceRow(cell.y)[cell.x]);
    };
    std::vector<bool> seen(static_cast<std::size_t>(extent.cells()));
    const auto seenAt = [&](Cell cell) {
        return seen[static_cast<std::size_t>(cell.y) * extent.width + cell.x];
    };
    seenAt(seed) = true;
    return floodCells({seed}, gridSteps, [&](Cell cell, Cell /*from*/) {
        const auto parts = [&](const CellBox& box) {
            return box.contains(cell) != box.contains(seed);
        };
        if (!extent.contains(cell) || seenAt(cell) || contentOf(cell) != contentOf(seed) ||
            std::ranges::any_of(boxes, parts)) {
            return false;
        }
        seenAt(cell) = true;
        return true;
    });
}

GroundKind groundAround(const Board& board, const Palette& palette, CellBox box) {
    std::map<GroundKind, int> counts = {{palette.clearGround(), 0}};
    for (const Cell cell :
         outlineCells(CellBox::spanning(box.corner - Cell{1, 1}, box.farCorner() + Cell{1, 1}))) {
        if (board.extent().contains(cell)) {
            ++counts[board.ground(cell)];
        }
    }
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })
        ->first;
}

void paintCells(BoardEdit& edit, const Palette& palette, const std::vector<Cell>& cells,
                const Paint& paint) {
    std::vector<Cell> inside = cells;
    std::erase_if(inside, [&](Cell cell) { return !edit.board().extent().contains(cell); });
    if (const auto* piece = std::get_if<Piece>(&paint)) {
        std::vector<ElementId> elements(inside.size());
        std::ranges::transform(inside, elements.begin(), ElementId::of);
        placePieces(edit, palette, elements, *piece);
        return;
    }
    const auto* ground = std::get_if<GroundKind>(&paint);
    if (ground == nullptr || palette.grounds[ground->value].solid) {
        erasePieces(edit, palette, occupiedAmong(edit.board(), inside));
    }
    paintGround(edit, inside, ground != nullptr ? *ground : palette.clearGround());
}

void resizeGrid(BoardEdit& edit, const Palette& palette, Extent extent) {
    std::vector<ElementId> outside;
    for (const auto& [element, stack] : edit.board().stacks()) {
        if (!extent.contains(element.cell())) {
            outside.push_back(element);
        }
    }
    erasePieces(edit, palette, outside);
    for (const ElementId element : outside) {
        const Cell nearest{std::min(element.cell().x, extent.width - 1),
                           std::min(element.cell().y, extent.height - 1)};
        for (const Piece& piece : Stack(edit.board().stack(element))) {
            placePieces(edit, palette, {ElementId::of(nearest)}, piece);
        }
    }
    edit.resize(extent);
}

void replaceGrid(BoardEdit& edit, const Board& content, Extent extent, Cell corner) {
    for (const ElementId element : occupiedIn(edit.board(), {{}, edit.board().extent()})) {
        edit.setStack(element, {});
    }
    edit.resize(extent);
    fillBox(edit, {{}, {extent.width, corner.y}}, GroundKind(0));
    fillBox(edit, {{}, {corner.x, extent.height}}, GroundKind(0));
    copyGround(content, {{}, content.extent()}, edit, corner);
    for (const auto& [element, stack] : content.stacks()) {
        edit.setStack(ElementId::of(element.cell() + corner), stack);
    }
}

Board copyFragment(const Board& board, CellBox box) {
    Board fragment(board.kind());
    fragment.setExtent(box.extent);
    copyGround(board, box, fragment, {});
    for (const ElementId element : occupiedIn(board, box)) {
        fragment.setStack(ElementId::of(element.cell() - box.corner), board.stack(element));
    }
    return fragment;
}

Cell turnedCell(Cell cell, Extent extent) {
    return {extent.height - 1 - cell.y, cell.x};
}

Cell mirroredCell(Cell cell, Extent extent) {
    return {extent.width - 1 - cell.x, cell.y};
}

Board turnedFragment(const Board& fragment, const Palette& palette) {
    const Extent old = fragment.extent();
    return transformed(
        fragment, palette, {old.height, old.width},
        [&](Cell cell) { return turnedCell(cell, old); },
        [](int direction) { return (direction + 1) % 4; });
}

Board mirroredFragment(const Board& fragment, const Palette& palette) {
    const Extent old = fragment.extent();
    return transformed(
        fragment, palette, old, [&](Cell cell) { return mirroredCell(cell, old); },
        [](int direction) { return direction % 2 == 0 ? 2 - direction : direction; });
}

void liftBox(BoardEdit& edit, CellBox box, GroundKind left) {
    for (const ElementId element : occupiedIn(edit.board(), box)) {
        edit.setStack(element, {});
    }
    fillBox(edit, box, left);
}

void pasteFragment(BoardEdit& edit, const Palette& palette, const Board& fragment, Cell corner) {
    // Named before the covered pieces go, so that no wire to one of them finds a new target.
    NamePool names = pieceNames(edit.board());
    erasePieces(edit, palette, occupiedIn(edit.board(), {corner, fragment.extent()}));
    copyGround(fragment, {{}, fragment.extent()}, edit, corner);
    std::map<std::string, std::string> renamed;
    for (const auto& [element, stack] : fragment.stacks()) {
        for (const Piece& piece : stack) {
            if (!piece.name.empty()) {
                renamed[piece.name] = names.like(piece.name);
            }
        }
    }
    for (const auto& [element, stack] : fragment.stacks()) {
        for (Piece piece : stack) {
            if (palette[piece.kind].supply != Supply::Any && edit.board().find(piece.kind)) {
                continue;
            }
            if (!piece.name.empty()) {
                piece.name = renamed[piece.name];
            }
            for (Link& link : piece.links) {
                if (const auto inside = renamed.find(link.target); inside != renamed.end()) {
                    link.target = inside->second;
                }
            }
            edit.put(palette, ElementId::of(element.cell() + corner), std::move(piece));
        }
    }
}

}  // namespace gadgetry
