#include "core/games/hive/format/records.hpp"

#include <ranges>

#include "core/base/text.hpp"
#include "core/games/hive/format/position.hpp"

namespace gadgetry::hive {

namespace {

bool startsAGameString(std::string_view line) {
    const std::string type = lowered(trimmed(line.substr(0, line.find(';'))));
    return type.starts_with("base+") || readGameType(type).has_value();
}

struct GameString {
    std::vector<PieceKind> bugs;
    std::string state;
    WrittenGame moves = {};
};

GameString splitGameString(std::string_view text, Location where) {
    std::vector<std::string_view> fields;
    for (const auto field : std::views::split(text, ';')) {
        if (const std::string_view word = trimmed({field.begin(), field.end()}); !word.empty()) {
            fields.push_back(word);
        }
    }
    const auto bugs = readGameType(fields.empty() ? "" : fields.front());
    if (!bugs) {
        refuse(msg("hive", "The game type must be Base, or Base+ with any of M, L and P."), where);
    }
    constexpr std::size_t headFields = 3;
    if (fields.size() > 1 && (fields.size() < headFields || !fields[2].ends_with(']'))) {
        refuse(msg("hive",
                   "A GameString has a type, a state and a turn before its moves, such as "
                   "Base;InProgress;Black[1];wS1."),
               where);
    }
    GameString game{*bugs, std::string(fields.size() > 1 ? fields[1] : "")};
    WrittenId last;
    for (const std::string_view move : fields | std::views::drop(headFields)) {
        last = game.moves.add({last, std::string(move), where});
    }
    return game;
}

Outcome outcomeOf(const Record& record) {
    return GameInTree(record).at(record.moves.current()).outcome();
}

Record replayString(const GameString& game, Board start, Warnings& warnings) {
    Record record = replay(game.moves, start, warnings);
    if (lowered(game.state) != "draw" || outcomeOf(record) != Outcome::Open) {
        return record;
    }
    start.setSetting(repetitionDraws, 1);
    Warnings saidAlready;
    Record repeated = replay(game.moves, start, saidAlready);
    return !repeated.illegalMove && outcomeOf(repeated) == Outcome::Draw ? repeated : record;
}

/// Any other line is a title, or an engine's "ok".
Record readGameStrings(std::string_view text, Reading reading, Warnings& warnings) {
    std::vector<TextRange> games;
    Location wanted;
    for (LineReader lines(text); lines.next();) {
        if (startsAGameString(lines.line())) {
            wanted = countOf(games) == reading.index ? lines.where() : wanted;
            const auto begin = static_cast<std::size_t>(lines.where().offset);
            games.push_back({begin, begin + lines.line().size()});
        }
    }
    if (games.empty()) {
        refuse(msg("hive", "No line holds a GameString, such as Base+MLP;InProgress;Black[1];wS1."),
               {1});
    }
    const Surroundings rest = surroundingsOf(text, games, reading.index);
    const GameString game = splitGameString(text.substr(wanted.offset, wanted.length), wanted);
    Record record = replayString(game, game.moves.start(game.bugs), warnings);
    record.surroundings = rest;
    // Only a tag can say that a game has ended by resignation or agreement.
    const std::string state = lowered(game.state);
    if ((state == "draw" || state.ends_with("wins")) && outcomeOf(record) == Outcome::Open) {
        record.tags = {{"Result", game.state}};
    }
    return record;
}

/// The line through the node at which play stands.
std::string writeGameString(const Record& record) {
    return GameInTree(record).at(record.moves.endFrom(record.moves.current())).gameString() + "\n";
}

bool holdsGameString(std::string_view text) {
    LineReader lines(text);
    return lines.next() && startsAGameString(lines.line());
}

}  // namespace

NamedGame gameOfString(std::string_view text, const Board& options) {
    const GameString game = splitGameString(text, {});
    Board start = newGame(game.bugs);
    for (const auto& [key, value] : options.settings()) {
        start.setSetting(key, value);
    }
    Warnings warnings;
    const Record record = replayString(game, start, warnings);
    if (record.illegalMove) {
        refuse(record.illegalMove->error.cause);
    }
    if (!warnings.empty()) {
        refuse(warnings.front().cause);
    }
    return GameInTree(record).at(record.moves.current());
}

std::vector<FileFormat> recordFormats() {
    return {{.name = msg("hive", "Hive game, PGN"),
             .extensions = {".pgn"},
             .readRecord = readPgn,
             .writeRecord = writePgn,
             .recognises =
                 [](std::string_view text) {
                     return lowered(text).find("[gametype") != std::string::npos;
                 }},
            {.name = msg("hive", "Hive GameString"),
             .extensions = {".uhp"},
             .readRecord = readGameStrings,
             .writeRecord = writeGameString,
             .recognises = holdsGameString},
            {.name = msg("hive", "Hive game from BoardSpace"),
             .extensions = {".sgf"},
             .readRecord = readSgf,
             .recognises = [](std::string_view text) {
                 return text.find("GM[27]") != std::string::npos;
             }}};
}

}  // namespace gadgetry::hive
