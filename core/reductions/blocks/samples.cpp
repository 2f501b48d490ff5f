#include "core/board/formula_board.hpp"
#include "core/games/maze/maze.hpp"
#include "core/logic/random_formula.hpp"
#include "core/reductions/blocks/block_style.hpp"

namespace gadgetry::blocks {

Board randomPlateMaze(std::uint64_t seed, int size) {
    using maze::kindOf;
    using maze::Thing;
    Random random(seed);
    const Extent extent{size + 4, 5};
    Board board(BoardKind::Grid);
    board.setExtent(extent);
    for (int y = 0; y < extent.height; ++y) {
        board.setGround({y % 2 == 0 ? 0 : random.below(extent.width), y},
                        y % 2 == 0 ? extent.width : 1, maze::floor);
    }
    board.setStack(ElementId::of({0, 0}), {{kindOf(Thing::Start)}});
    board.setStack(ElementId::of({extent.width - 1, extent.height - 1}), {{kindOf(Thing::Exit)}});
    std::vector<Cell> free = boxCells({{}, extent});
    std::erase_if(free, [&](Cell cell) {
        return cell.y % 2 == 1 || !board.stack(ElementId::of(cell)).empty() ||
               board.ground(cell + Cell{0, -1}) == maze::floor ||
               board.ground(cell + Cell{0, 1}) == maze::floor;
    });
    constexpr int doors = 3;
    const auto nameOf = [](int door) { return std::string(1, static_cast<char>('a' + door)); };
    for (int placed = 0; placed < 3 * doors && !free.empty(); ++placed) {
        const auto cell = free.begin() + random.below(countOf(free));
        const Link link{random.oneIn(3) ? maze::closes : maze::opens, nameOf(placed % doors)};
        board.setStack(ElementId::of(*cell),
                       {placed < doors ? Piece{kindOf(Thing::Door), 0, link.target}
                                       : Piece{kindOf(Thing::Plate), 0, {}, {link}}});
        free.erase(cell);
    }
    return board;
}

Board valveMaze() {
    return maze::makeGame()->read(JsonView::parse(R"({
        "rows": ["#########", "#.......#", "#.#####.#", "#.......#", "#########"],
        "start": [1, 1], "exit": [4, 3],
        "things": [{"x": 3, "y": 1, "kind": "plate", "opens": ["a"]},
                   {"x": 4, "y": 1, "kind": "door", "id": "a"},
                   {"x": 5, "y": 1, "kind": "plate", "closes": ["a"]},
                   {"x": 6, "y": 3, "kind": "plate", "opens": ["b"]},
                   {"x": 5, "y": 3, "kind": "door", "id": "b"},
                   {"x": 2, "y": 3, "kind": "door", "id": "c"}]})"));
}

Board smallFormula(std::uint64_t seed, int size) {
    Random random(seed);
    return boardOf(randomFormula(seed, {size, random.between(1, size + 1), 1, 3}));
}

}  // namespace gadgetry::blocks
