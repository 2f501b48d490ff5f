#include "tests/support/largest_boards.hpp"

#include "core/base/limits.hpp"
#include "core/base/random.hpp"
#include "core/board/formula_board.hpp"
#include "core/games/hive/hive.hpp"
#include "core/games/tumbleweed/format/position.hpp"
#include "core/games/tumbleweed/rules/field.hpp"
#include "core/games/tumbleweed/tumbleweed.hpp"

namespace gadgetry::test {
namespace {

constexpr int gridSide = 4000;
static_assert(std::int64_t{gridSide} * gridSide == limits::boardCells);

/// The pieces of which there may be many, under the names of that copy.
Stack copied(const Stack& stack, const Palette& palette, int copy) {
    const std::string suffix = "_" + std::to_string(copy);
    Stack result;
    for (Piece piece : stack) {
        piece.name += piece.name.empty() ? "" : suffix;
        for (Link& link : piece.links) {
            link.target += suffix;
        }
        if (copy == 0 || palette[piece.kind].supply == Supply::Any) {
            result.push_back(std::move(piece));
        }
    }
    return result;
}

/// Copies of `tile` from the first corner on, in an open field. An exit lies in the far corner.
Board field(const Palette& palette, const Board& tile, int mostPieces) {
    Board board = tile;
    const Extent size = tile.extent();
    if (board.kind() == BoardKind::Grid) {
        board.setExtent({gridSide, gridSide});
        for (int y = 0; y < gridSide; ++y) {
            board.setGround({0, y}, gridSide, palette.clearGround());
        }
        // Where there is gravity, pieces need a floor.
        board.setGround({0, size.height - 1}, size.width - 1, tile.ground({0, size.height - 1}));
    }
    const Cell stride =
        board.kind() == BoardKind::Grid ? Cell{size.width, size.height} : Cell{8, 12};
    const int perRow = gridSide / 2 / stride.x;
    for (int copy = 0; copy * std::max(1, countOf(tile.stacks())) <= mostPieces; ++copy) {
        const Cell corner{copy % perRow * stride.x, copy / perRow * stride.y};
        for (const auto& [element, stack] : tile.stacks()) {
            const Cell cell = corner + element.cell();
            board.setStack(ElementId::of(cell), copied(stack, palette, copy));
            if (board.kind() == BoardKind::Grid) {
                board.setGround(cell, 1, tile.ground(element.cell()));
            }
        }
    }
    for (const auto& [element, stack] : tile.stacks()) {
        if (board.kind() == BoardKind::Grid && stack.size() == 1 &&
            palette[stack.front().kind].supply == Supply::AtMostOne) {
            board.setStack(element, {});
            board.setStack(ElementId::of({gridSide - 1, gridSide - 1}), stack);
        }
    }
    return board;
}

/// Copies of a graph. Only the first so many keep the pieces on their nodes.
Board repeated(const Palette& palette, const Board& graph, int copiesWithPieces) {
    Board board = graph;
    const int nodes = graph.nodes().rbegin()->first.index + 1;
    const int edges = graph.edges().rbegin()->first.index + 1;
    for (int copy = 1; (copy + 1) * nodes <= limits::graphNodes; ++copy) {
        const auto moved = [&](ElementId id) {
            id.index += copy * (id.kind == ElementKind::Node ? nodes : edges);
            return id;
        };
        for (auto [id, node] : graph.nodes()) {
            node.name += "_" + std::to_string(copy);
            board.setNode(moved(id), node);
        }
        for (auto [id, edge] : graph.edges()) {
            edge.from = moved(edge.from);
            edge.to = moved(edge.to);
            board.setEdge(moved(id), edge);
        }
        for (const auto& [id, stack] : graph.stacks()) {
            if (copy < copiesWithPieces) {
                board.setStack(moved(id), copied(stack, palette, copy));
            }
        }
    }
    return board;
}

Board withRandomEdges(Board board) {
    Random random(1);
    Edge edge = board.edges().begin()->second;
    const int nodes = countOf(board.nodes());
    while (countOf(board.edges()) < limits::graphEdges) {
        edge.from = ElementId::node(random.below(nodes));
        edge.to = ElementId::node((edge.from.index + random.between(1, nodes - 1)) % nodes);
        edge.length = 1;
        board.setEdge(ElementId::edge(board.edges().rbegin()->first.index + 1), edge);
    }
    return board;
}

Board largestGraph(const Game& game, Filling filling) {
    Board board;
    for (const int copiesWithPieces : {limits::graphNodes, 500, 1}) {
        board = repeated(game.descriptor().palette, game.sample(3), copiesWithPieces);
        if (game.requireValid(board)) {
            break;
        }
    }
    if (filling == Filling::Empty) {
        return board;
    }
    Board dense = withRandomEdges(board);
    return game.requireValid(dense) ? dense : board;
}

Board largestFormula(Filling filling) {
    Random random(1);
    Formula formula;
    formula.names.resize(limits::variables);
    for (int number = 1; number <= limits::variables; ++number) {
        const bool isUniversal = filling == Filling::Crowded && number % 2 == 0;
        formula.prefix.push_back(
            {isUniversal ? Quantifier::Forall : Quantifier::Exists, Variable(number)});
    }
    Cnf clauses(limits::variables);
    for (Clause& clause : clauses) {
        while (clause.size() < 3) {
            const Variable variable(2 * random.below(limits::variables / 2) + 1);
            clause.push_back(Literal::of(variable, filling == Filling::Empty || random.oneIn(2)));
        }
    }
    formula.matrix = std::move(clauses);
    return boardOf(std::move(formula));
}

/// Rows of bugs that hang on one column. With a row of one, it is a line on which few are pinned.
Board largestHive(Filling filling) {
    Random random(1);
    Board board(BoardKind::Hex);
    const int width = filling == Filling::Empty ? 2000 : 20;
    for (int piece = 0; countOf(board.stacks()) < hive::mostPieces - 1; ++piece) {
        const int row = piece / width;
        const Cell cell{piece % width, 2 * row - 10'000};
        const PieceKind bug(piece < 2 ? 0 : random.between(1, hive::bugCount - 1));
        board.setStack(ElementId::of(cell), {{bug, piece % 2}});
        board.setStack(ElementId::of({0, cell.y + 1}), {{hive::ant, row % 2}});
    }
    return board;
}

Board largestHexagon(Filling filling) {
    using namespace tumbleweed;
    Random random(1);
    Board board = filledBoard(largestSide);
    for (int stone = 0; stone < (filling == Filling::Empty ? 2 : 1'000'000); ++stone) {
        const int reach = largestSide / 2 - 1;
        putStone(board, {random.between(-reach, reach), random.between(-reach, reach)},
                 {stone % 2 == 0 ? Colour::Red : Colour::White, random.between(1, 3)});
    }
    return board;
}

}  // namespace

Board largestBoard(const Game& game, Filling filling) {
    const Descriptor& described = game.descriptor();
    if (described.id == "hive") {
        return largestHive(filling);
    }
    if (described.id == "tumbleweed") {
        return largestHexagon(filling);
    }
    if (described.board == BoardKind::Graph) {
        return largestGraph(game, filling);
    }
    if (described.board == BoardKind::Formula) {
        const Board board = largestFormula(filling);
        return game.requireValid(board) ? board : largestFormula(Filling::Empty);
    }
    if (filling == Filling::Empty) {
        return field(described.palette, game.blank(), 0);
    }
    // Games with a clock allow only so many pieces that move.
    const Board crowded = field(described.palette, game.sample(3), 400'000);
    return game.requireValid(crowded) ? crowded : field(described.palette, game.sample(3), 1900);
}

}  // namespace gadgetry::test
