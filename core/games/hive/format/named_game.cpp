#include "core/games/hive/format/named_game.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/board/hex.hpp"
#include "core/games/hive/format/position.hpp"
#include "core/games/hive/rules/referee.hpp"

namespace gadgetry::hive {

namespace {

constexpr std::array furtherBugs = {mosquito, ladybug, pillbug};

/// By direction from the reference piece. The marks of the three western ones stand before it.
constexpr std::string_view directionMarks = "-\\/-\\/";

bool isMarkedBefore(int direction) {
    return direction >= 2 && direction <= 4;
}

bool isNumbered(PieceKind bug) {
    return bug == ant || bug == spider || bug == grasshopper || bug == beetle;
}

/// In its one spelling: wM1 is wM.
std::optional<std::string> readPieceName(std::string_view text) {
    const std::optional<Piece> piece = pieceOfCode(text.substr(0, 2));
    if (!piece) {
        return std::nullopt;
    }
    const std::string_view number = text.substr(2);
    if (!isNumbered(piece->kind)) {
        return number.empty() || number == "1" ? std::optional(codeOf(*piece)) : std::nullopt;
    }
    const bool valid = number == "1" || number == "2" || number == "3";
    return valid ? std::optional(codeOf(*piece).append(number)) : std::nullopt;
}

Error noSuchPiece(std::string_view text) {
    return {
        msg("hive", "“%1” is no piece. Pieces have names such as wQ and bA2.").arg(excerpt(text))};
}

}  // namespace

std::optional<std::vector<PieceKind>> readGameType(std::string_view text) {
    std::string type = lowered(text);
    std::erase(type, ' ');
    if (type != "base" && !type.starts_with("base+")) {
        return std::nullopt;
    }
    std::string letters = type.substr(std::min(type.size(), std::string_view("base+").size()));
    std::vector<PieceKind> bugs;
    for (const PieceKind bug : furtherBugs) {
        if (std::erase(letters, lowered(bugLetters)[bug.value]) > 0) {
            bugs.push_back(bug);
        }
    }
    return letters.empty() ? std::optional(bugs) : std::nullopt;
}

bool canNamePieces(const Board& board) {
    constexpr int mostNumbered = 3;
    std::map<std::string, int> counts;
    for (const auto& [element, stack] : board.stacks()) {
        for (const Piece& piece : stack) {
            ++counts[handKey(piece)];
        }
    }
    for (int index = 0; index < 2 * bugCount; ++index) {
        const Piece piece{PieceKind(index % bugCount), index / bugCount};
        if (counts[handKey(piece)] + board.setting(handKey(piece)).value_or(0) >
            (isNumbered(piece.kind) ? mostNumbered : 1)) {
            return false;
        }
    }
    return true;
}

NamedGame::NamedGame(const Board& start) : start_(start), rules_(start), state_(rules_.initial()) {
    std::map<std::string, int> counts;
    for (const auto& [element, stack] : start.stacks()) {
        for (const Piece& piece : stack) {
            const std::string number = std::to_string(++counts[codeOf(piece)]);
            names_[element].push_back(codeOf(piece) + (isNumbered(piece.kind) ? number : ""));
        }
    }
}

std::map<ElementId, int> NamedGame::topNumbers() const {
    std::map<ElementId, int> numbers;
    for (const auto& [element, names] : names_) {
        if (const auto number = integerOf(std::string_view(names.back()).substr(2))) {
            numbers[element] = static_cast<int>(*number);
        }
    }
    return numbers;
}

std::optional<Cell> NamedGame::whereIs(const std::string& name) const {
    for (const auto& [element, names] : names_) {
        if (std::ranges::count(names, name) > 0) {
            return element.cell();
        }
    }
    return std::nullopt;
}

std::string NamedGame::nameOf(const HiveMove& move) const {
    if (move.from) {
        return names_.at(ElementId::of(*move.from)).back();
    }
    const int number = table().onTable(sideOf(move.placed), move.placed.kind) + 1;
    return codeOf(move.placed) + (isNumbered(move.placed.kind) ? std::to_string(number) : "");
}

Result<HiveMove> NamedGame::judged(const HiveMove& move) const {
    if (outcome() != Outcome::Open) {
        return Error{msg("game", "The game is over.")};
    }
    if (const std::optional<Message> rule = whyIllegal(state_.table, state_.generator, move)) {
        return Error{*rule};
    }
    return move;
}

Result<HiveMove> NamedGame::moveTo(std::string_view piece, Cell goal) const {
    const std::optional<std::string> name = readPieceName(piece);
    if (!name) {
        return noSuchPiece(piece);
    }
    const HiveMove move{whereIs(*name), goal, pieceOfCode(name->substr(0, 2)).value_or(Piece())};
    if (!start_.setting(handKey(move.placed))) {
        return Error{
            msg("hive", "%1 is not part of a game of type %2.").arg(*name).arg(gameType())};
    }
    if (nameOf(move) == *name) {
        return judged(move);
    }
    return Error{
        move.from
            ? msg("hive", "%1 cannot move, since another piece is on top of it.").arg(*name)
            : msg("hive", "Pieces of one kind enter in the order of their numbers, so %1 cannot.")
                  .arg(*name)};
}

Result<HiveMove> NamedGame::read(std::string_view moveString, Spelling spelling) const {
    const std::vector<std::string_view> words = wordsOf(moveString);
    if (words.size() == 1 && lowered(words.front()) == "pass") {
        return judged({});
    }
    if (words.size() == 1 && names_.empty()) {
        return moveTo(words.front(), {});
    }
    if (words.size() != 2) {
        return Error{msg("hive", "A move names a piece and where it goes, such as wA1 -bQ.")};
    }
    std::string_view reference = words.back();
    Cell offset;
    for (int direction = 0; direction < 6 && offset == Cell(); ++direction) {
        const bool before = isMarkedBefore(direction);
        if ((before ? reference.front() : reference.back()) == directionMarks[direction]) {
            reference = reference.substr(before ? 1 : 0, reference.size() - 1);
            offset = hexSteps[direction];
        }
    }
    const std::optional<std::string> name = readPieceName(reference);
    if (!name) {
        return noSuchPiece(reference);
    }
    const std::optional<Cell> cell = whereIs(*name);
    if (!cell) {
        return Error{msg("hive", "%1 is not on the table.").arg(*name)};
    }
    if (spelling == Spelling::Strict && offset != Cell() &&
        names_.contains(ElementId::of(*cell + offset))) {
        return Error{msg("hive", "That hex is occupied. A climb names the piece that it covers.")};
    }
    return moveTo(words.front(), *cell + offset);
}

std::string NamedGame::moveString(const HiveMove& move) const {
    if (!move.to) {
        return "pass";
    }
    std::string name = nameOf(move);
    if (const auto under = names_.find(ElementId::of(*move.to)); under != names_.end()) {
        return name + " " + under->second.back();
    }
    for (int direction = 0; direction < 6; ++direction) {
        const auto beside = names_.find(ElementId::of(*move.to - hexSteps[direction]));
        Line others = beside == names_.end() ? Line() : beside->second;
        std::erase(others, name);
        if (!others.empty()) {
            const char mark = directionMarks[direction];
            return name + " " +
                   (isMarkedBefore(direction) ? mark + others.back() : others.back() + mark);
        }
    }
    return name;
}

void NamedGame::play(const HiveMove& move) {
    const std::string text = moveString(move);
    if (move.to) {
        const std::string name = nameOf(move);
        if (move.from) {
            names_.at(ElementId::of(*move.from)).pop_back();
        }
        names_[ElementId::of(*move.to)].push_back(name);
        std::erase_if(names_, [](const auto& entry) { return entry.second.empty(); });
    }
    history_.push_back({move, rules_.make(state_, move), text});
}

void NamedGame::undo() {
    const HiveMove& move = history_.back().move;
    HiveRules::undo(state_, move, history_.back().undo);
    if (move.to) {
        Line& there = names_.at(ElementId::of(*move.to));
        if (move.from) {
            names_[ElementId::of(*move.from)].push_back(there.back());
        }
        there.pop_back();
        std::erase_if(names_, [](const auto& entry) { return entry.second.empty(); });
    }
    history_.pop_back();
}

std::vector<HiveMove> NamedGame::legalMoves() const {
    std::vector<HiveMove> moves;
    if (outcome() == Outcome::Open) {
        HiveRules::moves(state_, moves);
    }
    return moves;
}

Line NamedGame::moveStrings() const {
    Line texts(history_.size());
    std::ranges::transform(history_, texts.begin(), &Ply::text);
    return texts;
}

std::string NamedGame::gameType() const {
    std::string letters;
    for (const PieceKind bug : furtherBugs) {
        if (start_.setting(handKey({bug}))) {
            letters += bugLetters[bug.value];
        }
    }
    return letters.empty() ? "Base" : "Base+" + letters;
}

std::string NamedGame::stateWord() const {
    if (outcome() == Outcome::Open) {
        return history_.empty() ? "NotStarted" : "InProgress";
    }
    if (outcome() == Outcome::Draw) {
        return "Draw";
    }
    return outcome() == winFor(white) ? "WhiteWins" : "BlackWins";
}

std::string NamedGame::gameString() const {
    const std::string turn =
        (table().toMove() == white ? "White[" : "Black[") + std::to_string(plies() / 2 + 1) + "]";
    Line fields = moveStrings();
    fields.insert(fields.begin(), {gameType(), stateWord(), turn});
    return joined(fields, ";");
}

Record NamedGame::record() const {
    Line line(history_.size());
    std::ranges::transform(history_, line.begin(), [](const Ply& ply) { return textOf(ply.move); });
    return recordOf(start_, line);
}

}  // namespace gadgetry::hive
