#include "core/games/snowman/format/position.hpp"

#include <set>

#include <nlohmann/json.hpp>

#include "core/base/limits.hpp"
#include "core/board/grid_json.hpp"

namespace gadgetry::snowman {

namespace {

constexpr std::string_view groundSymbols = "#*.";

Pile readPile(const JsonView& sizes) {
    Pile pile = 0;
    for (const JsonView& entry : sizes.list(1, mostSizes)) {
        const int size = entry.integer(1, mostSizes);
        if (pile != 0 && size >= topSize(pile)) {
            sizes.reject(
                msg("snowman", "Sizes run from bottom to top, each smaller than the one before."));
        }
        pile |= pileOf(size);
    }
    return pile;
}

std::optional<Message> faultAt(const Board& board, Cell cell, const Stack& stack) {
    const Pile pile = pileOf(stack);
    if (board.ground(cell) == wall) {
        return msg("snowman", "There is something inside the wall at (%1, %2).");
    }
    if (pile != 0 && stack.back().kind == playerPiece) {
        return msg("snowman", "The player stands on a ball at (%1, %2).");
    }
    if (pile > Physics::of(board).frozen()) {
        return msg("snowman", "A ball at (%1, %2) is larger than k.");
    }
    return std::nullopt;
}

}  // namespace

Board readLevel(const JsonView& position) {
    Board board(BoardKind::Grid);
    readRows(position.at("rows"), groundSymbols,
             msg("snowman", "A row holds only # for wall, * for snow and . for grass."), board);
    const std::optional<JsonView> sizes = position.find("k");
    setSizes(board, sizes ? sizes->integer(fewestSizes, mostSizes) : Physics().sizes);
    if (const auto mixed = position.find("mixed"); mixed && mixed->boolean()) {
        board.setSetting(mixedSetting, 1);
    }
    for (const JsonView& entry : position.listAt("balls")) {
        const ElementId element = readCell(entry.at("x"), entry.at("y"), board);
        if (!board.stack(element).empty()) {
            entry.reject(
                msg("snowman", "This cell is listed twice. Give a stack as one list of sizes."));
        }
        board.setStack(element, stackOf(readPile(entry.at("sizes"))));
    }
    if (const auto player = position.find("player")) {
        BoardEdit(board).put(descriptor().palette, readPair(*player, board), {playerPiece});
    }
    return board;
}

void writeLevel(const Board& board, Json& position) {
    const Physics physics = Physics::of(board);
    position["k"] = physics.sizes;
    if (physics.mixed) {
        position["mixed"] = true;
    }
    writeRows(board, groundSymbols, position);
    Json balls = Json::array();
    for (const auto& [element, stack] : board.stacks()) {
        const Cell cell = element.cell();
        std::vector<int> sizes;
        for (const Piece& piece : stack) {
            if (piece.kind == playerPiece) {
                position["player"] = {cell.x, cell.y};
            } else {
                sizes.push_back(piece.variant + 1);
            }
        }
        if (!sizes.empty()) {
            balls.push_back({{"x", cell.x}, {"y", cell.y}, {"sizes", sizes}});
        }
    }
    position["balls"] = std::move(balls);
}

JsonView findInLevel(const JsonView& position, Cell cell) {
    for (const JsonView& entry : position.listAt("balls")) {
        if (Cell{entry.at("x").integer(0, limits::boardSide),
                 entry.at("y").integer(0, limits::boardSide)} == cell) {
            return entry;
        }
    }
    return position.find("player").value_or(position);
}

std::vector<Diagnostic> validateLevel(const Board& board) {
    std::vector<Diagnostic> problems = validatePiles(board);
    if (!board.find(playerPiece)) {
        problems.push_back({Severity::Error, msg("snowman", "The level has no player.")});
    } else if (board.stacks().size() == 1) {
        problems.push_back({Severity::Warning,
                            msg("snowman", "There is no ball, so the level is solved already.")});
    }
    return problems;
}

std::vector<Diagnostic> validatePiles(const Board& board) {
    std::vector<Diagnostic> problems;
    int balls = 0;
    for (const auto& [element, stack] : board.stacks()) {
        balls += std::popcount(pileOf(stack));
        if (const std::optional<Message> fault = faultAt(board, element.cell(), stack)) {
            problems.push_back(
                {Severity::Error, fault->arg(element.cell().x).arg(element.cell().y), {element}});
        }
    }
    const Physics physics = Physics::of(board);
    if (!physics.mixed && balls % physics.sizes != 0) {
        problems.push_back(
            {Severity::Warning,
             msg("snowman", "A snowman takes %1 balls, so some of these %2 will be left over.")
                 .arg(physics.sizes)
                 .arg(balls)});
    }
    return problems;
}

}  // namespace gadgetry::snowman
