#include "core/games/hive/records.hpp"

#include <algorithm>
#include <ranges>

#include "core/base/text.hpp"
#include "core/games/hive/position.hpp"

namespace gadgetry::hive {

namespace {

bool startsAGameString(std::string_view line) {
    return readGameType(trimmed(line.substr(0, line.find(';')))).has_value();
}

Replay replayFields(const Board& start, std::span<const std::string_view> moves, Location where) {
    Replay replay(start);
    for (const std::string_view move : moves) {
        replay.add(replay.game().read(move), move, where);
    }
    return replay;
}

/// Any other line is a title, or an engine's "ok".
Record readGameStrings(std::string_view text, int index) {
    int games = 0;
    for (LineReader lines(text); lines.next();) {
        if (startsAGameString(lines.line()) && games++ == index) {
            return replayGameString(lines.line(), lines.where(), Board()).record({});
        }
    }
    if (games == 0) {
        refuse(msg("hive", "No line holds a GameString, such as Base+MLP;InProgress;Black[1];wS1."),
               {1});
    }
    refuseGameIndex(games);
}

NamedGame namedGameOf(const Record& record) {
    std::vector<PieceKind> bugs = {mosquito, ladybug, pillbug};
    std::erase_if(bugs, [&](PieceKind bug) { return !record.start.setting(handKey({bug})); });
    Board standard = newGame(bugs);
    for (const char* option : {queenMayOpen, repetitionDraws}) {
        standard.setSetting(option, record.start.setting(option));
    }
    if (standard != record.start) {
        refuse(msg("hive",
                   "This format holds only a standard game from the empty table. Save any other "
                   "position as a Gadgetry document."));
    }
    NamedGame game(standard);
    for (const std::string& text : record.moves) {
        const std::optional<HiveMove> move = readMove(text);
        if (!move || std::ranges::count(game.legalMoves(), textOf(*move),
                                        [](const HiveMove& legal) { return textOf(legal); }) == 0) {
            refuse(
                msg("hive", "Ply %1, “%2”, is illegal.").arg(game.plies() + 1).arg(excerpt(text)));
        }
        game.play(*move);
    }
    return game;
}

bool holdsGameString(std::string_view text) {
    LineReader lines(text);
    return lines.next() && startsAGameString(lines.line());
}

}  // namespace

void Replay::add(const Result<HiveMove>& move, std::string_view text, Location where) {
    if (fault_) {
        return;
    }
    if (game_.plies() == mostPliesInRecord) {
        refuse(
            msg("hive", "The record has more than the limit of %1 plies.").arg(mostPliesInRecord),
            where);
    }
    if (move) {
        game_.play(*move);
        return;
    }
    fault_ = Error{msg("hive", "Ply %1, “%2”, is illegal. %3")
                       .arg(game_.plies() + 1)
                       .arg(excerpt(text))
                       .arg(move.error().cause),
                   where};
}

Record Replay::record(std::string title) const {
    Record record = game_.record();
    record.title = std::move(title);
    record.fault = fault_;
    return record;
}

Board startOfRecord(const std::vector<PieceKind>& bugs, const Line& firstPieces) {
    Board start = newGame(bugs);
    for (const std::string& name : firstPieces | std::views::take(2)) {
        if (lowered(name.substr(0, 2)).find('q') != std::string::npos) {
            start.setSetting(queenMayOpen, 1);
        }
    }
    return start;
}

std::string titleOfRecord(const std::string& whiteName, const std::string& blackName) {
    const bool named = !whiteName.empty() && !blackName.empty() && isUtf8(whiteName + blackName);
    return named ? whiteName + " – " + blackName : "";
}

void refuseGameIndex(int games) {
    refuse(msg("hive", "The file has no game of that index. Games in it: %1, counted from 0.")
               .arg(games));
}

Replay replayGameString(std::string_view text, Location where, const Board& options) {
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
    Board start = newGame(*bugs);
    for (const auto& [key, value] : options.settings()) {
        start.setSetting(key, value);
    }
    const auto moves = std::span(fields).subspan(std::min(fields.size(), headFields));
    Replay replay = replayFields(start, moves, where);
    if (moves.empty() || lowered(fields[1]) != "draw" || replay.game().outcome() != Outcome::Open) {
        return replay;
    }
    start.setSetting(repetitionDraws, 1);
    Replay repeated = replayFields(start, moves, where);
    return !repeated.fault() && repeated.game().outcome() == Outcome::Draw ? repeated : replay;
}

std::vector<FileFormat> recordFormats() {
    return {{.name = msg("hive", "Hive game, PGN"),
             .extensions = {".pgn"},
             .readRecord = readPgn,
             .writeRecord =
                 [](const Record& record) { return writePgn(namedGameOf(record), record.title); },
             .recognises =
                 [](std::string_view text) {
                     return lowered(text).find("[gametype") != std::string::npos;
                 }},
            {.name = msg("hive", "Hive GameString"),
             .extensions = {".uhp"},
             .readRecord = readGameStrings,
             .writeRecord =
                 [](const Record& record) { return namedGameOf(record).gameString() + "\n"; },
             .recognises = holdsGameString},
            {.name = msg("hive", "Hive game from BoardSpace"),
             .extensions = {".sgf"},
             .readRecord = readSgf,
             .recognises = [](std::string_view text) {
                 return text.find("GM[27]") != std::string::npos;
             }}};
}

}  // namespace gadgetry::hive
