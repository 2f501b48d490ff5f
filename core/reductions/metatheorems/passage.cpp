#include "core/reductions/metatheorems/passage.hpp"

#include <algorithm>

#include "core/reductions/metatheorems/maze_writer.hpp"

namespace gadgetry::meta {
namespace {

std::set<ElementId> floorConnectedTo(const Board& board, Cell first) {
    std::set<ElementId> connected = {ElementId::of(first)};
    for (std::vector<Cell> pending = {first}; !pending.empty();) {
        const Cell cell = pending.back();
        pending.pop_back();
        for (const Direction direction : allDirections) {
            const Cell next = cell + stepOf(direction);
            if (board.ground(next) == maze::floor && connected.insert(ElementId::of(next)).second) {
                pending.push_back(next);
            }
        }
    }
    return connected;
}

}  // namespace

Passage::Passage(const Gadget& gadget) {
    const Board& board = gadget.board;
    const Cell left = gadget.design.ports[0].at.cell();
    const Cell right = gadget.design.ports[1].at.cell();
    const std::set<ElementId> inside = floorConnectedTo(board, left);
    const bool leaks = std::ranges::any_of(inside, [&](ElementId at) {
        return at.cell() != left && at.cell() != right && outwardFrom(at.cell(), board.extent());
    });
    if (leaks || left.x != 0 || right != Cell{board.extent().width - 1, left.y} ||
        !inside.contains(ElementId::of(right))) {
        refuse(msg("metatheorems",
                   "A stand-in must lead from its first port on the left to its second on the "
                   "right, in one row, with wall all round."));
    }
    const Cell centre{board.extent().width / 2, left.y};
    for (const ElementId at : inside) {
        addPart(at.cell() - centre, board.stack(at));
    }
}

void Passage::addPart(Cell offset, const Stack& stack) {
    const bool hasThing = !stack.empty() && maze::thingOf(stack.front()) > maze::Thing::Exit;
    parts_.push_back({offset, hasThing ? std::optional(stack.front()) : std::nullopt});
    if (hasThing && maze::thingOf(stack.front()) == maze::Thing::Door) {
        ownDoors_.insert(stack.front().name);
    }
    // Floor beside the corridor needs a wall at its ends.
    if (hasThing || offset.y != 0) {
        reach_.along = std::max(reach_.along, std::abs(offset.x) + (offset.y != 0 ? 1 : 0));
    }
    reach_.across = std::max(reach_.across, std::abs(offset.y));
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
        construction.ground(cellAt({x, 0}), 1, maze::wall);
    }
    std::vector<Cell> triggers;
    for (const auto& [offset, drawn] : parts_) {
        if (std::abs(offset.x) > reach_.along) {
            continue;
        }
        if (!drawn) {
            construction.ground(cellAt(offset), 1, maze::floor);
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
        if (maze::thingOf(piece) == maze::Thing::OneWay) {
            piece.variant = static_cast<int>(
                turned(heading, piece.variant - static_cast<int>(Direction::Right)));
        }
        putThing(construction, cellAt(offset), std::move(piece));
    }
    return triggers;
}

}  // namespace gadgetry::meta
