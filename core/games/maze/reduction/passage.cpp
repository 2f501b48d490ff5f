#include "core/games/maze/reduction/passage.hpp"

#include <algorithm>

#include "core/board/cell_flood.hpp"
#include "core/games/maze/reduction/maze_writer.hpp"

namespace gadgetry::maze {

Passage::Passage(const KitRole& role) : role_(role) {
    const Gadget& gadget = *role.gadget;
    const Board& board = gadget.board;
    const Cell left = gadget.design.ports[0].at.cell();
    const Cell right = gadget.design.ports[1].at.cell();
    const std::set<ElementId> inside =
        connectedCells(left, gridSteps, [&](Cell cell) { return board.ground(cell) == floor; });
    const bool leaks = std::ranges::any_of(inside, [&](ElementId at) {
        return at.cell() != left && at.cell() != right && outwardFrom(at.cell(), board.extent());
    });
    if (leaks || left.x != 0 || right != Cell{board.extent().width - 1, left.y} ||
        !inside.contains(ElementId::of(right))) {
        refuse(msg("metatheorems",
                   "A stand-in must lead from its first port on the left to its second on the "
                   "right, in one row, with wall all round."));
    }
    middle_ = {board.extent().width / 2, left.y};
    for (const ElementId at : inside) {
        addPart(at.cell() - middle_, board.stack(at));
    }
}

void Passage::addPart(Cell offset, const Stack& stack) {
    const bool hasThing = !stack.empty() && thingOf(stack.front()) > Thing::Exit;
    parts_.push_back({offset, hasThing ? std::optional(stack.front()) : std::nullopt});
    if (hasThing && thingOf(stack.front()) == Thing::Door) {
        ownDoors_.insert(stack.front().name);
    }
    // Floor beside the corridor needs a wall at its ends.
    if (hasThing || offset.y != 0) {
        reach_.along = std::max(reach_.along, std::abs(offset.x) + (offset.y != 0 ? 1 : 0));
    }
    reach_.across = std::max(reach_.across, std::abs(offset.y));
}

/// The floor that is built, and the walls beside it.
Placement Passage::placementAt(const std::function<Cell(Cell)>& cellAt) const {
    std::map<ElementId, ElementId> copies;
    for (const Part& part : parts_) {
        for (const Cell step : {Cell(), Cell{-1, 0}, Cell{0, -1}, Cell{1, 0}, Cell{0, 1}}) {
            const Cell offset = part.offset + step;
            if (std::abs(offset.x) <= reach_.along &&
                role_.gadget->board.contains(middle_ + offset)) {
                copies.emplace(ElementId::of(middle_ + offset), ElementId::of(cellAt(offset)));
            }
        }
    }
    return {.id = role_.id(), .gadget = role_.gadget, .copies = {copies.begin(), copies.end()}};
}

std::vector<Cell> Passage::stamp(Construction& construction, Cell centre, Direction heading,
                                 int copy, const std::vector<Link>& remote) const {
    const auto cellAt = [&](Cell offset) {
        return centre + stepOf(heading, offset.x) + stepOf(turned(heading, 1), offset.y);
    };
    const auto [leftmost, rightmost] =
        std::ranges::minmax(parts_, {}, [](const Part& part) { return part.offset.x; });
    for (int x = std::max(-reach_.along, leftmost.offset.x);
         x <= std::min(reach_.along, rightmost.offset.x); ++x) {
        construction.stack(ElementId::of(cellAt({x, 0})), {});
        construction.ground(cellAt({x, 0}), 1, wall);
    }
    std::vector<Cell> triggers;
    for (const auto& [offset, drawn] : parts_) {
        if (std::abs(offset.x) > reach_.along) {
            continue;
        }
        if (!drawn) {
            construction.ground(cellAt(offset), 1, floor);
            continue;
        }
        Piece piece = *drawn;
        const auto outward = std::erase_if(
            piece.links, [&](const Link& link) { return !ownDoors_.contains(link.target); });
        piece = numberedPiece(std::move(piece), copy);
        if (outward > 0) {
            piece.links.insert(piece.links.begin(), remote.begin(), remote.end());
            // As a saved maze lists them.
            std::ranges::stable_sort(piece.links, {}, &Link::kind);
            triggers.push_back(cellAt(offset));
        }
        if (thingOf(piece) == Thing::OneWay) {
            piece.variant = static_cast<int>(
                turned(heading, piece.variant - static_cast<int>(Direction::Right)));
        }
        putThing(construction, cellAt(offset), std::move(piece));
    }
    construction.notePlacement(placementAt(cellAt));
    return triggers;
}

}  // namespace gadgetry::maze
