#include "core/game/abilities.hpp"

#include "core/board/edit/graph_edits.hpp"

namespace gadgetry {

std::vector<FileFormat> formatsOf(const Game& game) {
    const auto* exchange = game.ability<FileExchange>();
    return exchange != nullptr ? exchange->formats() : std::vector<FileFormat>();
}

Board withoutPieces(const Board& board) {
    Board bare = board;
    for (const auto& [element, stack] : board.stacks()) {
        bare.setStack(element, {});
    }
    return bare;
}

Board adoptBoard(const Game& game, const Board& foreign) {
    const auto* own = game.ability<BoardImport>();
    return own != nullptr ? own->adopt(foreign) : withoutPieces(foreign);
}

bool readsFilesOf(const Game& game, std::string_view otherGame) {
    const auto* borrowed = game.ability<BorrowedFiles>();
    return borrowed != nullptr && borrowed->readsFilesOf() == otherGame;
}

bool canEstimate(const Game& game, const Board& board) {
    const auto* estimation = game.ability<Estimation>();
    return estimation != nullptr && estimation->estimates(board);
}

std::vector<Lens> lensesOf(const Game& game) {
    const auto* own = game.ability<Lenses>();
    return own != nullptr ? own->lenses() : std::vector<Lens>();
}

std::vector<Policy> policiesOf(const Game& game) {
    const auto* own = game.ability<Policies>();
    return own != nullptr ? own->policies() : std::vector<Policy>();
}

std::int64_t totalCost(const Game& game, const Line& moves) {
    const auto* costs = game.ability<MoveCosts>();
    std::int64_t total = 0;
    for (const std::string& move : moves) {
        total += costs != nullptr ? costs->costOf(move) : 1;
    }
    return total;
}

std::vector<Board> withOneElementLess(const Board& board) {
    std::vector<Board> simpler;
    const auto without = [&](ElementId element) {
        BoardEdit edit(simpler.emplace_back(board));
        deleteElements(edit, {element});
    };
    for (const auto& [id, node] : board.nodes()) {
        without(id);
    }
    for (const auto& [id, edge] : board.edges()) {
        without(id);
    }
    return simpler;
}

std::vector<Board> simplerBoards(const Game& game, const Board& board) {
    const auto* own = game.ability<Simplification>();
    return own != nullptr ? own->simplerThan(board) : withOneElementLess(board);
}

}  // namespace gadgetry
