#include "core/games/snowman/lab/stamps.hpp"

#include "core/board/edit/grid_edits.hpp"

namespace gadgetry::snowman {

namespace {

/// Repeats the row or column through `behind` so many more times.
Gadget withLinesInserted(Gadget gadget, Cell behind, bool columns, int count) {
    const Board old = gadget.board;
    const int line = columns ? behind.x : behind.y;
    const Cell shift = columns ? Cell{count, 0} : Cell{0, count};
    const auto moved = [&](ElementId at) {
        return (columns ? at.cell().x : at.cell().y) > line ? ElementId::of(at.cell() + shift) : at;
    };
    for (const auto& [element, stack] : old.stacks()) {
        gadget.board.setStack(element, {});
    }
    gadget.board.setExtent({old.extent().width + shift.x, old.extent().height + shift.y});
    for (const Cell cell : boxCells({{}, gadget.board.extent()})) {
        Cell from = cell;
        int& along = columns ? from.x : from.y;
        along = along > line ? std::max(line, along - count) : along;
        gadget.board.setGround(cell, 1, old.ground(from));
    }
    for (const auto& [element, stack] : old.stacks()) {
        gadget.board.setStack(moved(element), stack);
    }
    gadget.design = withElementsMoved(gadget.design, moved);
    return gadget;
}

bool isMagazine(const Gadget& gadget, const std::vector<ElementId>& cells) {
    return cells.size() == 2 && pileOf(gadget.board.stack(cells[0])) == pileOf(1) &&
           holdsElement(gadget.board, cells[1]) &&
           std::abs(cells[0].index - cells[1].index) + std::abs(cells[0].part - cells[1].part) == 1;
}

}  // namespace

bool canGrow(const Gadget& gadget) {
    int loose = 0;
    for (const auto& [element, stack] : gadget.board.stacks()) {
        loose += (pileOf(stack) & pileOf(1)) != 0 ? 1 : 0;
    }
    for (const char* name : marks::magazines) {
        loose -= isMagazine(gadget, gadget.design.mark(name)) ? 1 : 0;
    }
    return loose == 0 && Physics::of(gadget.board).sizes == fewestSizes;
}

Gadget grownTo(Gadget gadget, int sizes) {
    if (!canGrow(gadget)) {
        if (Physics::of(gadget.board).sizes != sizes) {
            refuse(msg("snowman",
                       "The gadget “%1” is drawn for k = %2, and has no magazines by which it "
                       "could grow to k = %3.")
                       .arg(gadget.title)
                       .arg(Physics::of(gadget.board).sizes)
                       .arg(sizes));
        }
        return gadget;
    }
    for (const auto& [element, stack] : std::map(gadget.board.stacks())) {
        if (pileOf(stack) == pileOf(2)) {
            gadget.board.setStack(element, stackOf(pileOf(sizes)));
        }
    }
    for (const char* name : marks::magazines) {
        const std::vector<ElementId> drawn = gadget.design.mark(name);
        if (!isMagazine(gadget, drawn)) {
            continue;
        }
        const Direction back = directionFrom(drawn[0].cell(), drawn[1].cell());
        gadget = withLinesInserted(gadget, drawn[1].cell(), stepOf(back).x != 0,
                                   2 * (sizes - fewestSizes));
        std::vector<ElementId>& balls = gadget.design.marks[name];
        const Cell first = balls.front().cell();
        balls.clear();
        for (int size = sizes - 1; size >= 1; --size) {
            balls.push_back(ElementId::of(first + stepOf(back, 2 * countOf(balls))));
            gadget.board.setStack(balls.back(), stackOf(pileOf(size)));
        }
    }
    setSizes(gadget.board, sizes);
    return gadget;
}

void moveRestingBall(Gadget& gadget, const char* from, const char* to) {
    const ElementId source = gadget.design.mark(from).front();
    gadget.board.setStack(gadget.design.mark(to).front(), gadget.board.stack(source));
    gadget.board.setStack(source, {});
}

Direction outwardOf(const Gadget& gadget, const Port& port) {
    return outwardFrom(port.at.cell(), gadget.board.extent()).value_or(Direction::Left);
}

Gadget facing(Gadget gadget, std::size_t port, Direction direction) {
    for (int turns = 0; turns < 3 && outwardOf(gadget, gadget.design.ports[port]) != direction;
         ++turns) {
        gadget = turnedGadget(gadget, descriptor().palette);
    }
    return gadget;
}

}  // namespace gadgetry::snowman
