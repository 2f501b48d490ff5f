#include "core/games/hive/format/uhp.hpp"

#include <algorithm>
#include <istream>
#include <ostream>
#include <ranges>

#include "core/base/text.hpp"
#include "core/games/hive/format/position.hpp"
#include "core/games/hive/format/records.hpp"
#include "core/games/hive/solver/estimator.hpp"

namespace gadgetry::hive {

namespace {

constexpr int deepestPerft = 20;

struct UhpOption {
    const char* name;
    const char* setting;
};

constexpr std::array<UhpOption, 2> uhpOptions = {
    {{"QueenMayOpen", queenMayOpen}, {"RepetitionDraws", repetitionDraws}}};

int countWithin(std::string_view text, int least, int most) {
    const std::optional<std::int64_t> count = integerOf(text);
    if (!count || *count < least || *count > most) {
        refuse(msg("hive", "A number from %1 to %2 is needed.").arg(least).arg(most));
    }
    return static_cast<int>(*count);
}

double secondsOf(std::string_view clock) {
    double seconds = 0;
    for (const auto field : std::views::split(clock, ':')) {
        const std::optional<double> number = numberOf({field.begin(), field.end()});
        if (!number || *number < 0) {
            refuse(msg("hive", "A time is written hh:mm:ss."));
        }
        seconds = seconds * 60 + *number;
    }
    return seconds;
}

/// A line for each command, or for the one that is asked about.
Line helpOn(std::string_view wanted) {
    const std::vector<std::pair<std::string_view, Message>> commands = {
        {"info", msg("hive", "Names the engine, and the further bugs that it knows.")},
        {"help [COMMAND]", msg("hive", "Describes the commands.")},
        {"newgame [TYPE|GAMESTRING]", msg("hive", "Begins a game, or loads one.")},
        {"play MOVE", msg("hive", "Plays a move, such as wA1 -bQ.")},
        {"pass", msg("hive", "Passes, if there is no other move.")},
        {"validmoves", msg("hive", "Lists the legal moves.")},
        {"bestmove [time hh:mm:ss|depth N]",
         msg("hive", "Names a move that looks good, after a second unless told otherwise.")},
        {"undo [N]", msg("hive", "Takes back one move, or N.")},
        {"options [get NAME|set NAME VALUE]", msg("hive", "Lists, reads or sets the options.")},
        {"perft [N]",
         msg("hive", "Counts the plays of N moves, or of each length that takes under a second.")},
        {"exit", msg("hive", "Ends the engine.")}};
    Line lines;
    for (const auto& [usage, text] : commands) {
        if (wanted.empty() || wordsOf(usage).front() == lowered(wanted)) {
            lines.push_back(std::string(usage) + ": " + text.english());
        }
    }
    if (lines.empty()) {
        refuse(msg("hive", "There is no such command. Send help for a list."));
    }
    return lines;
}

}  // namespace

Line UhpEngine::answer(std::string_view command) {
    command = trimmed(command);
    const std::size_t blank = std::min(command.find_first_of(" \t"), command.size());
    const Result<Line> reply = guarded(
        [&] { return run(lowered(command.substr(0, blank)), trimmed(command.substr(blank))); });
    return reply ? *reply : Line{"err " + reply.error().cause.english()};
}

Line UhpEngine::run(const std::string& name, std::string_view rest) {
    if (name == "info") {
        return {"id Gadgetry v" GADGETRY_VERSION, "Mosquito;Ladybug;Pillbug"};
    }
    if (name == "help" || name == "?") {
        return helpOn(rest);
    }
    if (name == "perft" && rest.empty()) {
        return perftByDepth();
    }
    if (name == "options") {
        return options(rest);
    }
    if (name == "pass") {
        return {play("pass")};
    }
    if (name == "validmoves") {
        return {validMoves()};
    }
    const std::map<std::string, std::string (UhpEngine::*)(std::string_view)> commands = {
        {"newgame", &UhpEngine::startGame},
        {"play", &UhpEngine::play},
        {"undo", &UhpEngine::undo},
        {"bestmove", &UhpEngine::bestMove},
        {"perft", &UhpEngine::perft}};
    if (!commands.contains(name)) {
        refuse(msg("hive", "There is no such command. Send help for a list."));
    }
    return {(this->*commands.at(name))(rest)};
}

NamedGame& UhpEngine::game() {
    if (!game_) {
        refuse(msg("hive", "No game has begun. Send newgame first."));
    }
    return *game_;
}

NamedGame& UhpEngine::openGame() {
    if (game().outcome() != Outcome::Open) {
        refuse(msg("game", "The game is over."));
    }
    return game();
}

std::string UhpEngine::startGame(std::string_view text) {
    return game_.emplace(gameOfString(text.empty() ? "Base" : text, options_)).gameString();
}

std::string UhpEngine::play(std::string_view move) {
    const Result<HiveMove> read = openGame().read(move, Spelling::Strict);
    if (!read) {
        return "invalidmove " + read.error().cause.english();
    }
    game().play(*read);
    return game().gameString();
}

std::string UhpEngine::undo(std::string_view count) {
    if (game().plies() == 0) {
        refuse(msg("hive", "There is no move to take back."));
    }
    for (int left = count.empty() ? 1 : countWithin(count, 1, game().plies()); left > 0; --left) {
        game().undo();
    }
    return game().gameString();
}

std::string UhpEngine::validMoves() {
    Line texts;
    for (const HiveMove& move : openGame().legalMoves()) {
        texts.push_back(game().moveString(move));
    }
    return joined(texts, ";");
}

std::string UhpEngine::bestMove(std::string_view limit) {
    const std::vector<std::string_view> words = wordsOf(limit.empty() ? "time 1" : limit);
    const std::string kind = words.size() == 2 ? lowered(words.front()) : "";
    if (kind != "time" && kind != "depth") {
        refuse(msg("hive", "Send bestmove time hh:mm:ss, or bestmove depth N."));
    }
    // The answer must be out before the time is.
    constexpr double shareOfTime = 0.95;
    Budget budget({.seconds = kind == "time" ? std::optional(secondsOf(words.back()) * shareOfTime)
                                             : std::nullopt});
    const int depth =
        kind == "depth" ? countWithin(words.back(), 1, deepestEstimate) : deepestEstimate;

    NamedGame earlier = openGame();
    std::vector<Digest> seen;
    while (earlier.plies() > 0) {
        earlier.undo();
        seen.push_back(earlier.table().digest());
    }
    return game().moveString(estimatePlay(game().table(), seen, depth, budget).move);
}

Line UhpEngine::perftByDepth() {
    Budget brief({.seconds = 1});
    Line lines;
    for (int depth = 0; depth <= deepestPerft; ++depth) {
        const std::optional<std::uint64_t> count = countPlays(openGame().table(), depth, brief);
        if (!count) {
            break;
        }
        lines.push_back("perft(" + std::to_string(depth) + ") = " + std::to_string(*count));
    }
    return lines;
}

std::string UhpEngine::perft(std::string_view depth) {
    Budget unlimited;
    return std::to_string(
        countPlays(openGame().table(), countWithin(depth, 0, deepestPerft), unlimited).value_or(0));
}

Line UhpEngine::options(std::string_view request) {
    const std::string lower = lowered(request);
    const std::vector<std::string_view> words = wordsOf(lower);
    const bool sets =
        words.size() == 3 && words[0] == "set" && (words[2] == "true" || words[2] == "false");
    const bool gets = words.size() == 2 && words[0] == "get";
    Line lines;
    for (const auto& [name, setting] : uhpOptions) {
        if (!words.empty() && !((sets || gets) && words[1] == lowered(name))) {
            continue;
        }
        if (sets) {
            options_.setSetting(setting, words[2] == "true" ? std::optional(1) : std::nullopt);
        }
        lines.push_back(std::string(name) +
                        (options_.setting(setting) ? ";bool;True;False" : ";bool;False;False"));
    }
    if (lines.empty()) {
        refuse(msg("hive", "Send options, options get NAME, or options set NAME True or False."));
    }
    return lines;
}

void serveUhp(std::istream& in, std::ostream& out) {
    UhpEngine engine;
    for (std::string command = "info"; lowered(trimmed(command)) != "exit";) {
        if (!trimmed(command).empty()) {
            for (const std::string& line : engine.answer(command)) {
                out << line << '\n';
            }
            out << "ok\n" << std::flush;
        }
        if (out.fail() || !std::getline(in, command)) {
            break;
        }
    }
}

}  // namespace gadgetry::hive
