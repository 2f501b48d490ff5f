#include "core/games/hive/uhp.hpp"

#include <algorithm>
#include <ranges>

#include "core/base/text.hpp"
#include "core/games/hive/estimator.hpp"
#include "core/games/hive/position.hpp"
#include "core/games/hive/records.hpp"

namespace gadgetry::hive {

namespace {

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
        refuse(msg("hive",
                   "The commands are info, newgame, play, pass, validmoves, bestmove, undo, "
                   "options, perft and exit."));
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
    const Replay replay = replayGameString(text.empty() ? "Base" : text, {}, options_);
    if (const std::optional<Error>& fault = replay.fault()) {
        refuse(fault->cause);
    }
    return game_.emplace(replay.game()).gameString();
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
    const std::vector<std::string_view> words = wordsOf(limit);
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

std::string UhpEngine::perft(std::string_view depth) {
    constexpr int deepest = 20;
    Budget unlimited;
    return std::to_string(
        countPlays(openGame().table(), countWithin(depth, 0, deepest), unlimited).value_or(0));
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

}  // namespace gadgetry::hive
