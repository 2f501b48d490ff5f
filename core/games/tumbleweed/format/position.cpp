#include "core/games/tumbleweed/format/position.hpp"

#include <nlohmann/json.hpp>

#include "core/base/text.hpp"
#include "core/board/grid_json.hpp"
#include "core/board/hex.hpp"
#include "core/games/tumbleweed/rules/field.hpp"
#include "core/games/tumbleweed/tumbleweed.hpp"

namespace gadgetry::tumbleweed {
namespace {

/// In the order of SetUp.
const std::vector<std::string_view>& setUpNames() {
    static const std::vector<std::string_view> names = {"over", "red", "white", "swap"};
    return names;
}

Stone readStone(const JsonView& entry) {
    const std::string text = lowered(trimmed(entry.text()));
    const std::size_t letter = text.size() == 2 ? std::string_view("rwg").find(text[0]) : text.npos;
    if (letter == std::string::npos || text[1] < '1' || text[1] > '0' + fullStrength) {
        entry.reject(msg("tumbleweed",
                         "A stone is R, W or G and a strength from 1 to 6, such as "
                         "R1. “%1” is none.")
                         .arg(excerpt(entry.text())));
    }
    return {static_cast<Colour>(letter + 1), text[1] - '0'};
}

void readRun(const JsonView& entry, Board& board) {
    const std::vector<JsonView> parts = entry.list(3, 4);
    const Cell first = readCell(parts[0], parts[1], board).cell();
    const Run row = hexagonRow(hexagonSide(board.extent()), first.y);
    const int room = row.first.cell().x + row.count - first.x;
    const int count = parts.size() == 4 ? parts[3].integer(1, room) : 1;
    for (Cell cell = first; cell.x < first.x + count; ++cell.x) {
        if (board.ground(cell) != emptyGround) {
            entry.reject(
                msg("tumbleweed", "The cell %1,%2 has a stone already.").arg(cell.x).arg(cell.y));
        }
    }
    board.setGround(first, count, groundOf(readStone(parts[2])));
}

void writeRow(const Board& board, const Run& row, Json& stones) {
    const int end = row.first.cell().x + row.count;
    for (Cell first = row.first.cell(); first.x < end;) {
        const Stone stone = stoneAt(board, first);
        int count = 1;
        while (first.x + count < end && stoneAt(board, first + Cell{count, 0}) == stone) {
            ++count;
        }
        if (!stone.empty()) {
            stones.push_back({first.x, first.y, stoneText(stone)});
            if (count > 1) {
                stones.back().push_back(count);
            }
        }
        first.x += count;
    }
}

}  // namespace

Board filledBoard(int side, Stone stone) {
    Board board(BoardKind::Hex);
    board.setExtent(hexagonExtent(side));
    board.setSetting(sideKey, side);
    for (int y = 1 - side; y < side; ++y) {
        const Run row = hexagonRow(side, y);
        board.setGround(row.first.cell(), row.count, groundOf(stone));
    }
    return board;
}

Board newGame(int side) {
    Board board = filledBoard(side);
    putStone(board, {}, {Colour::Grey, 2});
    board.setSetting(setUpKey, static_cast<int>(SetUp::RedStone));
    return board;
}

std::string stoneText(Stone stone) {
    return ".RWG"[static_cast<int>(stone.colour())] + std::to_string(stone.strength());
}

Board readPosition(const JsonView& position) {
    Board board = filledBoard(position.at("side").integer(1, largestSide));
    for (const JsonView& entry : position.listAt("stones")) {
        readRun(entry, board);
    }
    const auto note = [&](const char* key, int value) {
        board.setSetting(key, value == 0 ? std::nullopt : std::optional(value));
    };
    if (const auto mover = position.find("to_move")) {
        note(whiteToMoveKey, mover->choice({"red", "white"}));
    }
    if (const auto passes = position.find("passes")) {
        note(passesKey, passes->integer(0, 2));
    }
    if (const auto setUp = position.find("set_up")) {
        note(setUpKey, setUp->choice(setUpNames()));
    }
    if (const auto scoring = position.find("scoring")) {
        note(controlScoresKey, scoring->choice({"stones", "control"}));
    }
    return board;
}

void writePosition(const Board& board, Json& position) {
    const int side = hexagonSide(board.extent());
    position["side"] = side;
    Json stones = Json::array();
    for (int y = 1 - side; y < side; ++y) {
        writeRow(board, hexagonRow(side, y), stones);
    }
    position["stones"] = std::move(stones);
    position["to_move"] = board.setting(whiteToMoveKey).value_or(0) == 1 ? "white" : "red";
    if (const int passes = board.setting(passesKey).value_or(0); passes > 0) {
        position["passes"] = passes;
    }
    if (const int setUp = board.setting(setUpKey).value_or(0); setUp > 0) {
        position["set_up"] = setUpNames()[setUp];
    }
    if (board.setting(controlScoresKey).value_or(0) == 1) {
        position["scoring"] = "control";
    }
}

std::vector<Diagnostic> validatePosition(const Board& board) {
    if (board.kind() != BoardKind::Hex || board.extent().cells() == 0) {
        return {{Severity::Error, msg("tumbleweed", "Tumbleweed is played on a hexagon.")}};
    }
    const auto setUp = static_cast<SetUp>(board.setting(setUpKey).value_or(0));
    const bool placing = setUp == SetUp::RedStone || setUp == SetUp::WhiteStone;
    if (placing && Field(board).count(Colour::None) < (setUp == SetUp::RedStone ? 2 : 1)) {
        return {{Severity::Error,
                 msg("tumbleweed", "The set-up needs an empty cell for each first stone.")}};
    }
    return {};
}

}  // namespace gadgetry::tumbleweed
