#include "core/frameworks/tiles/doors.hpp"

#include "core/board/edit/pieces.hpp"

namespace gadgetry::tiles {

DoorLevel::DoorLevel(const Board& board, const Palette& palette, Kinds kinds,
                     std::string_view letters)
    : Walker(board, palette, kinds.avatar, letters),
      door_(kinds.door),
      exit_(board.find(kinds.exit).value_or(ElementId()).cell()) {
    for (const auto& [element, stack] : board.stacks()) {
        if (const Piece* door = board.piece(element, kinds.door)) {
            track(element.cell(), static_cast<Code>(door->variant));
        }
    }
    for (const Wire& wire : wiresOf(board)) {
        effects_[wire.source].emplace_back(wire.target.cell(),
                                           wire.kind == LinkKind(0) ? open : Code(0));
    }
}

void DoorLevel::fire(Turn& turn, Cell trigger) const {
    if (const auto found = effects_.find(ElementId::of(trigger)); found != effects_.end()) {
        for (const auto& [door, code] : found->second) {
            turn.set(door, code);
        }
    }
}

void scatterDoors(Board& board, Random& random, const Piece& door, const Piece& trigger) {
    constexpr int doors = 2;
    constexpr int triggers = 3;
    std::vector<Cell> free = boxCells({{}, board.extent()});
    std::erase_if(free, [&](Cell cell) {
        return board.ground(cell) == GroundKind(0) || !board.stack(ElementId::of(cell)).empty();
    });
    const auto nameOf = [](int number) { return std::string(1, static_cast<char>('a' + number)); };
    for (int placed = 0; placed < doors + triggers && !free.empty(); ++placed) {
        Piece piece = placed < doors ? door : trigger;
        if (placed < doors) {
            piece.variant = random.below(2);
            piece.name = nameOf(placed);
        } else {
            piece.links = {{LinkKind(random.below(2)), nameOf(random.below(doors))}};
        }
        const auto cell = free.begin() + random.below(countOf(free));
        board.setStack(ElementId::of(*cell), {piece});
        free.erase(cell);
    }
}

}  // namespace gadgetry::tiles
