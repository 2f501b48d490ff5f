#include "core/games/tumbleweed/format/records.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "core/base/text.hpp"
#include "core/games/tumbleweed/format/position.hpp"
#include "core/games/tumbleweed/rules/cell_names.hpp"
#include "core/games/tumbleweed/rules/rules.hpp"

namespace gadgetry::tumbleweed {
namespace {

/// The letters run out above this.
constexpr int largestNamedSide = 13;

using Words = std::vector<std::string_view>;

/// Views into the text, without move numbers such as "12.".
Words wordsBetween(std::string_view text, std::string_view separators = " \t\r\n,;") {
    Words words;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, at), text.size());
        const std::string_view word = trimmed(text.substr(at, end - at));
        if (!word.empty() && !(word.ends_with('.') && integerOf(word.substr(0, word.size() - 1)))) {
            words.push_back(word);
        }
        at = end + 1;
    }
    return words;
}

bool namesACell(std::string_view word) {
    return cellNamed(word, 1, Naming::Common).has_value();
}

bool isPass(std::string_view word) {
    return word == "-" || lowered(word) == passText;
}

/// Such as "size=6", or Abstract Play's "size-6".
bool statesSize(std::string_view word) {
    return lowered(word).starts_with("size=") || lowered(word).starts_with("size-");
}

/// A record as it reads on a board of one side.
struct Attempt {
    Board start;
    Line moves = {};
    /// The illegal move at which it stops.
    std::optional<Error> fault = {};
};

class RecordReader {
public:
    explicit RecordReader(std::string_view text) : text_(text), rest_(trimmed(text)) {}

    /// Those that get furthest, the most usual side first.
    std::vector<Attempt> read() {
        if (rest_.starts_with('{')) {
            const Board start = readFields(enclosed('}'));
            return {replay({start}, wordsBetween(rest_))};
        }
        // A list of moves does not say its side, so the usual ones are tried in this order.
        std::vector<int> sides = {8, 6, 10, 11};
        guessesSide_ = true;
        if (const Words words = wordsBetween(rest_); !words.empty() && statesSize(words.front())) {
            guessesSide_ = false;
            sides = {readSide(words.front().substr(std::string_view("size=").size()))};
            rest_ =
                trimmed(rest_.substr(words.front().data() + words.front().size() - rest_.data()));
        }
        const std::string_view handicap = rest_.starts_with('[') ? enclosed(']') : "";
        std::vector<Result<Attempt>> tries;
        tries.reserve(sides.size());
        for (const int side : sides) {
            tries.push_back(guarded([&] {
                return handicap.empty() ? readGame(side) : readHandicapGame(side, handicap);
            }));
        }
        const auto reach = [](const Result<Attempt>& one) {
            return one ? countOf(one->moves) : -1;
        };
        const Attempt best = orRefuse(std::ranges::max(tries, {}, reach));
        std::vector<Attempt> furthest;
        for (const Result<Attempt>& one : tries) {
            if (reach(one) == countOf(best.moves)) {
                furthest.push_back(*one);
            }
        }
        return furthest;
    }

    bool guessesSide() const { return guessesSide_; }

private:
    Location whereIs(std::string_view word) const {
        return locate(text_, word.empty() ? 0 : word.data() - text_.data(), word.size());
    }

    /// What the bracket that comes next holds.
    std::string_view enclosed(char closing) {
        const std::size_t end = rest_.find(closing);
        if (end == std::string_view::npos) {
            refuse(msg("tumbleweed", "This bracket is never closed."), whereIs(rest_.substr(0, 1)));
        }
        return std::exchange(rest_, rest_.substr(end + 1)).substr(1, end - 1);
    }

    int readSide(std::string_view word) const {
        const std::int64_t side = integerOf(trimmed(word)).value_or(0);
        if (side < 2 || side > largestNamedSide) {
            refuse(msg("tumbleweed", "The size is a side from 2 to %1.").arg(largestNamedSide),
                   whereIs(word));
        }
        return static_cast<int>(side);
    }

    Cell emptyCell(const Board& board, std::string_view word) const {
        const std::optional<Cell> cell =
            cellNamed(word, board.setting(sideKey).value_or(1), naming_);
        if (!cell || board.ground(*cell) != emptyGround) {
            refuse(msg("tumbleweed", "“%1” names no empty cell of a board of side %2.")
                       .arg(excerpt(word))
                       .arg(board.setting(sideKey).value_or(1)),
                   whereIs(word));
        }
        return *cell;
    }

    /// Such as "A1:1,B2:2".
    void readStones(Board& board, std::string_view list, Colour colour) const {
        for (const std::string_view word : wordsBetween(list, ",")) {
            const Words parts = wordsBetween(word, ":");
            const std::int64_t strength = parts.size() == 2 ? integerOf(parts[1]).value_or(0) : 0;
            if (strength < 1 || strength > fullStrength) {
                refuse(msg("tumbleweed",
                           "A stone is a cell and a strength from 1 to 6, such as B2:3."),
                       whereIs(word));
            }
            putStone(board, emptyCell(board, parts[0]), {colour, static_cast<int>(strength)});
        }
    }

    Board readFields(std::string_view text) const {
        const std::map<std::string, Colour> colours = {
            {"r", Colour::Red}, {"w", Colour::White}, {"n", Colour::Grey}};
        std::map<std::string, std::string_view> fields;
        for (const std::string_view field : wordsBetween(text, ";")) {
            const std::size_t sign = field.find('=');
            const std::string key = lowered(trimmed(field.substr(0, sign)));
            const bool known = key == "size" || key == "turn" || colours.contains(key);
            if (sign == std::string_view::npos || !known ||
                !fields.emplace(key, trimmed(field.substr(sign + 1))).second) {
                refuse(msg("tumbleweed", "A position has size=, turn=, R=, W= and N=, each once."),
                       whereIs(field));
            }
        }
        Board board = filledBoard(readSide(fields["size"]));
        const std::string turn = lowered(fields["turn"]);
        if (turn == "w") {
            board.setSetting(whiteToMoveKey, 1);
        } else if (!turn.empty() && turn != "r") {
            refuse(msg("tumbleweed", "The turn is R or W."), whereIs(fields["turn"]));
        }
        for (const auto& [key, colour] : colours) {
            readStones(board, fields[key], colour);
        }
        return board;
    }

    /// Every stone but the last is Red's.
    Attempt readHandicapGame(int side, std::string_view stones) const {
        Board start = newGame(side);
        start.setSetting(setUpKey, std::nullopt);
        const Words words = wordsBetween(stones);
        for (const std::string_view& word : words) {
            putStone(start, emptyCell(start, word),
                     {&word == &words.back() ? Colour::White : Colour::Red, 1});
        }
        return replay({start}, wordsBetween(rest_));
    }

    /// Abstract Play joins the first two stones by a comma, and follows them with a pass.
    Attempt readGame(int side) {
        Words words = wordsBetween(rest_);
        if (words.size() < 2 || !namesACell(words[0]) || !namesACell(words[1])) {
            refuse(msg("tumbleweed",
                       "A game begins with Red's and White's first cells, such as "
                       "D4 K10, or with a position in braces."),
                   whereIs(words.empty() ? "" : words.front()));
        }
        const bool paired = rest_.find(',') < rest_.find(words[1]);
        Attempt record{newGame(side)};
        if (paired && (words.size() == 2 || isPass(words[2]))) {
            naming_ = Naming::AbstractPlay;
        } else {
            words.insert(words.begin() + 2, passText);
        }
        return replay(std::move(record), words);
    }

    std::string moveOf(std::string_view word, int side) const {
        if (isPass(word)) {
            return passText;
        }
        const bool marked = word.ends_with('+') || word.ends_with('x') || word.ends_with('X');
        const std::optional<Cell> cell =
            cellNamed(word.substr(0, word.size() - (marked ? 1 : 0)), side, naming_);
        return cell ? placementText(*cell) : "";
    }

    Attempt replay(Attempt record, const Words& words) const {
        const TumbleweedRules rules(record.start);
        TumbleweedRules::State state = rules.initial();
        for (const std::string_view word : words) {
            const std::string text = moveOf(word, state.field.side());
            const bool open = rules.outcome(state) == Outcome::Open;
            const std::optional<Spot> move = TumbleweedRules::legalMove(state, text);
            if (!open || !move) {
                const Message rule =
                    text.empty() ? msg("tumbleweed", "A move is a cell, such as H7, or “pass”.")
                                 : TumbleweedRules::refusal(state, text);
                record.fault = Error{msg("tumbleweed", "Ply %1, “%2”, is illegal on side %3. %4")
                                         .arg(countOf(record.moves) + 1)
                                         .arg(excerpt(word))
                                         .arg(state.field.side())
                                         .arg(open ? rule : msg("game", "The game is over.")),
                                     whereIs(word)};
                break;
            }
            TumbleweedRules::make(state, *move);
            record.moves.push_back(text);
        }
        return record;
    }

    std::string_view text_;
    /// What is still to be read.
    std::string_view rest_;
    Naming naming_ = Naming::Common;
    bool guessesSide_ = false;
};

bool isBoardLink(std::string_view text) {
    const std::string plain = lowered(trimmed(text));
    return plain.find("board=") != std::string::npos ||
           (plain.find('-') != std::string::npos &&
            plain.find_first_not_of("-abcdefghijklmnopqrstuvwx") == std::string::npos);
}

Guess guessAmong(const std::vector<Attempt>& attempts) {
    Guess guess{
        msg("tumbleweed",
            "The record does not say how large its board is, and its moves fit several "
            "sizes. On which was it played? The side is the number of cells along one edge."),
        {}};
    for (const Attempt& attempt : attempts) {
        guess.answers.push_back(
            msg("tumbleweed", "Side %1").arg(attempt.start.setting(sideKey).value_or(0)));
    }
    return guess;
}

Record readMoves(std::string_view text, std::optional<int> answer, Warnings& warnings) {
    RecordReader reader(text);
    const std::vector<Attempt> attempts = reader.read();
    const Attempt& taken = attempts[std::clamp(answer.value_or(0), 0, countOf(attempts) - 1)];
    Record record = recordOf(taken.start, taken.moves);
    if (reader.guessesSide() && !answer) {
        warnings.push_back(
            {msg("tumbleweed",
                 "The record does not say how large its board is. Side %1 is a guess; "
                 "to choose another, begin the text with size=N.")
                 .arg(taken.start.setting(sideKey).value_or(0))});
        record.guess = attempts.size() > 1 ? std::optional(guessAmong(attempts)) : std::nullopt;
    }
    if (taken.fault) {
        record.illegalMove = {countOf(taken.moves) + 1, *taken.fault};
    }
    return record;
}

Record readRecord(std::string_view text, Reading reading, Warnings& warnings) {
    if (reading.index != 0) {
        refuse(msg("tumbleweed", "A Tumbleweed file holds one game, whose index is 0."));
    }
    Record record =
        isBoardLink(text) ? Record{readBoardLink(text)} : readMoves(text, reading.answer, warnings);
    // All these notations come from the game's sites, which count controlled cells.
    record.start.setSetting(controlScoresKey, 1);
    return record;
}

bool looksLikeRecord(std::string_view text) {
    const Words words = wordsBetween(text, " \t\r\n,;{[]");
    return isBoardLink(text) || std::ranges::any_of(words | std::views::take(1), statesSize) ||
           (words.size() >= 2 && namesACell(words[0]) && namesACell(words[1]));
}

}  // namespace

FileFormat recordFormat() {
    return {.name = msg("tumbleweed", "Tumbleweed position or game"),
            .extensions = {".tumbleweed"},
            .readRecord = readRecord,
            .recognises = looksLikeRecord};
}

}  // namespace gadgetry::tumbleweed
