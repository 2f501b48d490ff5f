#include "core/games/maze/reduction/block_routes.hpp"

#include "core/board/formula_board.hpp"
#include "core/frameworks/tiles/citation.hpp"
#include "core/games/formula/reduction/normal_forms.hpp"
#include "core/games/maze/maze.hpp"
#include "core/games/maze/reduction/metatheorems.hpp"
#include "core/logic/random_formula.hpp"

namespace gadgetry::maze {

namespace {

/// A maze without objection.
Board randomPlateMaze(std::uint64_t seed, int size) {
    Random random(seed);
    const Extent extent{size + 4, 5};
    Board board(BoardKind::Grid);
    board.setExtent(extent);
    for (int y = 0; y < extent.height; ++y) {
        board.setGround({y % 2 == 0 ? 0 : random.below(extent.width), y},
                        y % 2 == 0 ? extent.width : 1, floor);
    }
    board.setStack(ElementId::of({0, 0}), {{kindOf(Thing::Start)}});
    board.setStack(ElementId::of({extent.width - 1, extent.height - 1}), {{kindOf(Thing::Exit)}});
    std::vector<Cell> free = boxCells({{}, extent});
    std::erase_if(free, [&](Cell cell) {
        return cell.y % 2 == 1 || !board.stack(ElementId::of(cell)).empty() ||
               board.ground(cell + Cell{0, -1}) == floor ||
               board.ground(cell + Cell{0, 1}) == floor;
    });
    constexpr int doors = 3;
    const auto nameOf = [](int door) { return std::string(1, static_cast<char>('a' + door)); };
    for (int placed = 0; placed < 3 * doors && !free.empty(); ++placed) {
        const auto cell = free.begin() + random.below(countOf(free));
        const Link link{random.oneIn(3) ? closes : opens, nameOf(placed % doors)};
        board.setStack(ElementId::of(*cell),
                       {placed < doors ? Piece{kindOf(Thing::Door), 0, link.target}
                                       : Piece{kindOf(Thing::Plate), 0, {}, {link}}});
        free.erase(cell);
    }
    return board;
}

Board valveMaze() {
    return game().read(JsonView::parse(R"({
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

}  // namespace

std::vector<Route> routesThroughBlocks(const blocks::BlockStyle& style, const char* id,
                                       const char* section) {
    Stages fromFormula = platesStages();
    fromFormula.push_back(blocks::blockLevel(style));
    return {{.sourceGame = "formula",
             .id = id,
             .name = style.game.descriptor().name,
             .citation = tiles::vigliettaSection(section),
             .stages = fromFormula,
             .trialSize = 2,
             .sample = smallFormula},
            {.sourceGame = descriptor().id,
             .id = id,
             .name = style.game.descriptor().name,
             .citation = tiles::vigliettaSection(section),
             .stages = {blocks::blockLevel(style)},
             .showpiece = valveMaze,
             .sample = randomPlateMaze}};
}

}  // namespace gadgetry::maze
