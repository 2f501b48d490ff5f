#include "core/games/hive/format/position.hpp"

#include <algorithm>
#include <set>

#include <nlohmann/json.hpp>

#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/board/cell_flood.hpp"
#include "core/board/hex.hpp"

namespace gadgetry::hive {

namespace {

constexpr const char* lastColumnKey = "last.q";
constexpr const char* lastRowKey = "last.r";
constexpr std::string_view visitsPrefix = "seen.";

Cell readHex(const JsonView& q, const JsonView& r) {
    return {q.integer(-limits::boardSide, limits::boardSide),
            r.integer(-limits::boardSide, limits::boardSide)};
}

Piece readPiece(const std::string& code, const JsonView& where) {
    const std::optional<Piece> piece = pieceOfCode(trimmed(code));
    if (!piece) {
        where.reject(
            msg("hive", "“%1” is no piece. Write w or b and then one of Q, A, S, G, B, M, L and P.")
                .arg(excerpt(code)));
    }
    return *piece;
}

void readStacks(const JsonView& position, Board& board) {
    for (const JsonView& entry : position.at("stacks").list(0, mostPieces)) {
        const ElementId element = ElementId::of(readHex(entry.at("q"), entry.at("r")));
        if (!board.stack(element).empty()) {
            entry.reject(msg("hive", "This hex has a stack already."));
        }
        Stack stack;
        for (const JsonView& code : entry.at("pieces").list()) {
            stack.push_back(readPiece(code.text(), code));
        }
        board.setStack(element, std::move(stack));
    }
}

/// Each as the cells that it holds, the largest first.
std::vector<std::vector<ElementId>> partsOf(const Board& board) {
    std::vector<std::vector<ElementId>> parts;
    std::set<ElementId> left;
    for (const auto& [element, stack] : board.stacks()) {
        left.insert(left.end(), element);
    }
    while (!left.empty()) {
        const Cell first = left.extract(left.begin()).value().cell();
        const std::vector<Cell> cells = floodCells(
            {first}, hexSteps,
            [&](Cell cell, Cell /*from*/) { return left.erase(ElementId::of(cell)) > 0; });
        std::ranges::transform(cells, std::back_inserter(parts.emplace_back()), ElementId::of);
    }
    std::ranges::stable_sort(parts, std::greater(), &std::vector<ElementId>::size);
    return parts;
}

std::optional<Message> whyTooLarge(const Board& board) {
    std::int64_t pieces = 0;
    int left = limits::boardSide;
    int right = -limits::boardSide;
    for (const auto& [element, stack] : board.stacks()) {
        pieces += countOf(stack);
        left = std::min(left, element.part);
        right = std::max(right, element.part);
    }
    if (pieces > mostPieces) {
        return msg("hive", "The Hive has more than the limit of %1 pieces.").arg(mostPieces);
    }
    const int rows =
        pieces == 0 ? 0
                    : board.stacks().rbegin()->first.index - board.stacks().begin()->first.index;
    if (std::int64_t{rows} * (right - left) > limits::boardCells) {
        return msg("hive", "The Hive spans more than the limit of %1 hexes.")
            .arg(limits::boardCells);
    }
    return std::nullopt;
}

}  // namespace

std::string codeOf(const Piece& piece) {
    return {sideOf(piece) == white ? 'w' : 'b', bugLetters[piece.kind.value]};
}

std::optional<Piece> pieceOfCode(std::string_view code) {
    const std::string lower = lowered(code);
    const std::size_t bug =
        lower.size() == 2 ? lowered(bugLetters).find(lower[1]) : std::string::npos;
    if (bug == std::string::npos || (lower[0] != 'w' && lower[0] != 'b')) {
        return std::nullopt;
    }
    return Piece{PieceKind(static_cast<int>(bug)), variantOf(lower[0] == 'w' ? white : black)};
}

std::optional<Cell> lastMovedIn(const Board& board) {
    const std::optional<int> q = board.setting(lastColumnKey);
    return q ? std::optional(Cell{*q, board.setting(lastRowKey).value_or(0)}) : std::nullopt;
}

void setLastMoved(BoardEdit& edit, std::optional<Cell> cell) {
    edit.setSetting(lastColumnKey, cell ? std::optional(cell->x) : std::nullopt);
    edit.setSetting(lastRowKey, cell ? std::optional(cell->y) : std::nullopt);
}

std::string visitsKey(std::string_view digest) {
    return std::string(visitsPrefix).append(digest);
}

std::map<std::string, int> visitsIn(const Board& board) {
    std::map<std::string, int> visits;
    for (const auto& [key, count] : board.settings()) {
        if (key.starts_with(visitsPrefix)) {
            visits[key.substr(visitsPrefix.size())] = count;
        }
    }
    return visits;
}

Board newGame(const std::vector<PieceKind>& expansions) {
    std::map<PieceKind, int> hand = {
        {queen, 1}, {ant, 3}, {spider, 2}, {grasshopper, 3}, {beetle, 2}};
    for (const PieceKind bug : expansions) {
        hand[bug] = 1;
    }
    Board board(BoardKind::Hex);
    for (const auto& [bug, count] : hand) {
        for (const Side side : {white, black}) {
            board.setSetting(handKey({bug, variantOf(side)}), count);
        }
    }
    return board;
}

Board readPosition(const JsonView& position) {
    Board board(BoardKind::Hex);
    readStacks(position, board);
    BoardEdit edit(board);
    if (const std::optional<JsonView> hand = position.find("hand")) {
        for (const auto& [code, count] : hand->members()) {
            if (const int held = count.integer(0, mostPieces); held > 0) {
                edit.setSetting(handKey(readPiece(code, count)), held);
            }
        }
    }
    if (const auto side = position.find("to_move"); side && side->choice({"white", "black"}) == 1) {
        edit.setSetting(blackToMove, 1);
    }
    for (const char* key : {queenMayOpen, repetitionDraws}) {
        if (const auto option = position.find(key); option && option->boolean()) {
            edit.setSetting(key, 1);
        }
    }
    if (const std::optional<JsonView> last = position.find("last_moved")) {
        const std::vector<JsonView> pair = last->list(2, 2);
        setLastMoved(edit, readHex(pair[0], pair[1]));
    }
    if (const std::optional<JsonView> seen = position.find("seen")) {
        for (const auto& [digest, count] : seen->members()) {
            edit.setSetting(visitsKey(digest), count.integer(1, 2));
        }
    }
    return board;
}

void writePosition(const Board& board, Json& position) {
    Json stacks = Json::array();
    for (const auto& [element, stack] : board.stacks()) {
        std::vector<std::string> codes(stack.size());
        std::ranges::transform(stack, codes.begin(), codeOf);
        stacks.push_back({{"q", element.cell().x}, {"r", element.cell().y}, {"pieces", codes}});
    }
    position["stacks"] = std::move(stacks);
    for (int index = 0; index < 2 * bugCount; ++index) {
        const Piece piece{PieceKind(index % bugCount), index / bugCount};
        if (const std::optional<int> count = board.setting(handKey(piece))) {
            position["hand"][codeOf(piece)] = *count;
        }
    }
    position["to_move"] = board.setting(blackToMove) == 1 ? "black" : "white";
    for (const char* key : {queenMayOpen, repetitionDraws}) {
        if (board.setting(key) == 1) {
            position[key] = true;
        }
    }
    if (const std::optional<Cell> last = lastMovedIn(board)) {
        position["last_moved"] = {last->x, last->y};
    }
    for (const auto& [digest, count] : visitsIn(board)) {
        position["seen"][digest] = count;
    }
}

std::vector<Diagnostic> validatePosition(const Board& board) {
    if (const std::optional<Message> reason = whyTooLarge(board)) {
        return {{Severity::Error, *reason}};
    }
    std::vector<Diagnostic> problems;
    const std::vector<std::vector<ElementId>> parts = partsOf(board);
    if (parts.size() > 1) {
        Diagnostic& split = problems.emplace_back(Diagnostic{
            Severity::Error,
            msg("hive", "The Hive is split into %1 parts. One Hive: all pieces must hang together.")
                .arg(countOf(parts))});
        for (std::size_t index = 1; index < parts.size(); ++index) {
            split.elements.insert(split.elements.end(), parts[index].begin(), parts[index].end());
        }
    }
    std::array<bool, 2> hasQueen = {};
    for (const auto& [element, stack] : board.stacks()) {
        const auto climbs = [](const Piece& piece) {
            return piece.kind == beetle || piece.kind == mosquito;
        };
        if (!std::all_of(stack.begin() + 1, stack.end(), climbs)) {
            problems.push_back(
                {Severity::Error,
                 msg("hive", "Only a Beetle or a Mosquito can be on top of another piece."),
                 {element}});
        } else if (countOf(stack) > mostInStack) {
            problems.push_back({Severity::Error,
                                msg("hive", "A stack holds at most %1 pieces.").arg(mostInStack),
                                {element}});
        }
        hasQueen[stack.front().variant] =
            hasQueen[stack.front().variant] || stack.front().kind == queen;
    }
    for (const Side side : {white, black}) {
        if (!hasQueen[variantOf(side)] && !board.setting(handKey({queen, variantOf(side)}))) {
            problems.push_back(
                {Severity::Warning, msg("hive", "%1 has no Queen, and so cannot lose.")
                                        .arg(descriptor().side(side).name)});
        }
    }
    return problems;
}

}  // namespace gadgetry::hive
