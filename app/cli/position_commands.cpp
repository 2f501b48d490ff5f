#include "app/cli/files.hpp"
#include "core/base/file.hpp"
#include "core/base/text.hpp"
#include "core/catalog.hpp"
#include "core/game/analysis.hpp"
#include "core/trace/chain.hpp"

namespace gadgetry::cli {
namespace {

std::unique_ptr<Match> startMatch(const Document& document, Depiction depiction) {
    return orRefuse(document.game->start(document.board, depiction));
}

std::string playResult(const Descriptor& game, Outcome outcome) {
    if (outcome == Outcome::Open) {
        return "ongoing";
    }
    if (!game.isPuzzle()) {
        return game.resultId(outcome);
    }
    return outcome == Outcome::FirstWins ? "solved" : "lost";
}

/// Each move, with its place for an error message.
std::vector<std::pair<std::string, Error>> movesToPlay(const Arguments& arguments) {
    std::vector<std::pair<std::string, Error>> moves;
    for (const std::string& move : arguments.moves) {
        moves.emplace_back(move, Error());
    }
    if (arguments.moveList.empty()) {
        return moves;
    }
    const std::string text = orRefuse(readTextFile(arguments.moveList));
    for (LineReader lines(text); lines.next();) {
        moves.emplace_back(lines.line(), Error{{}, lines.where(), arguments.moveList});
    }
    return moves;
}

Exit reportLoss(const Document& document, const Line& line, const SearchLimits& limits,
                Console& console) {
    if (!document.game->descriptor().isPuzzle()) {
        refuse(msg("cli", "--find-loss needs a puzzle."));
    }
    Budget budget(limits);
    const std::unique_ptr<Match> match = startMatch(document, Depiction::On);
    orRefuse(match->goTo(line));
    const Outcome outcome =
        orRefuse(document.game->solve(match->board(), {.certificate = false}, budget)).outcome;
    console.field("verdict", document.game->descriptor().resultId(outcome));
    if (outcome == Outcome::FirstWins) {
        console.say("not lost: it can still be solved");
        return Exit::Answered;
    }
    const std::optional<int> move =
        outcome == Outcome::Open ? std::nullopt
                                 : findLosingMove(*document.game, document.board, line, budget);
    if (!move) {
        console.say("unknown: " + explain(budget.reason()).english());
        return Exit::LimitReached;
    }
    console.count("lost_at", *move);
    console.say(*move == 0 ? "unsolvable from the start"
                           : "lost at move " + std::to_string(*move) + ", " + line[*move - 1]);
    return Exit::Answered;
}

Exit listRoutes(Console& console) {
    for (const Route& route : routes()) {
        const bool standard = findRoute(route.sourceGame, route.targetGame(), "") == &route;
        const std::string note = route.faulty ? "broken on purpose" : route.citation;
        console.entry("routes", {{"from", route.sourceGame},
                                 {"to", route.targetGame()},
                                 {"via", route.id},
                                 {"name", route.name.english()},
                                 {"note", note}});
        console.say(route.sourceGame + " --to " + route.targetGame() + " --via " + route.id +
                    (standard ? " (default)" : "") + ": " + route.name.english() +
                    (note.empty() ? "" : "; " + note));
        for (const SettingEntry& parameter : route.parameters()) {
            console.say("    --set " + parameter.key + "=" + std::to_string(parameter.least) +
                        ".." + std::to_string(parameter.most));
        }
    }
    return Exit::Answered;
}

}  // namespace

Exit reduce(const Arguments& arguments, Console& console) {
    if (arguments.listRoutes) {
        return listRoutes(console);
    }
    if (arguments.file.empty() || arguments.target.empty() || arguments.output.empty()) {
        refuse(msg("cli", "reduce needs FILE, --to GAME and -o OUT, or --list."));
    }
    const Document source = load(arguments, console);
    const std::string& sourceGame = source.game->descriptor().id;
    const Route* route = findRoute(sourceGame, lowered(arguments.target), lowered(arguments.route));
    if (route == nullptr) {
        refuse(msg("cli", "There is no such route from %1 to %2. “reduce --list” names the routes.")
                   .arg(sourceGame)
                   .arg(arguments.target));
    }
    if (route->faulty) {
        Console::warn({{msg("cli", "The route is broken on purpose.")}});
    }
    Budget unlimited;
    const bool isForeign = route->sourceGame != sourceGame && source.board.stacks().empty();
    const Derivation derivation{
        route, isForeign ? findGame(route->sourceGame)->adopt(source.board) : source.board,
        variationOf(arguments, *route)};
    Chain chain = orRefuse(buildChain(derivation, unlimited, LargeBoards::Pause));
    if (chain.awaiting) {
        Console::warn({{chain.awaiting->description}});
        chain = orRefuse(buildChain(derivation, unlimited));
    }
    if (const Message& notice = chain.links.back().stage.notice; !notice.empty()) {
        Console::warn({{notice}});
        console.field("notice", notice.english());
    }
    save(documentOf(chain), arguments.output);
    console.field("game", route->targetGame());
    console.field("route", route->id);
    console.count("steps", countOf(chain.steps()));
    console.field("output", arguments.output);
    console.say("wrote " + arguments.output + ": " + route->targetGame() + " via " + route->id +
                ", " + std::to_string(chain.steps().size()) + " steps");
    return Exit::Answered;
}

Exit listMoves(const Arguments& arguments, Console& console) {
    const Line moves = startMatch(load(arguments, console), Depiction::Off)->legalMoves();
    console.moves("moves", moves);
    for (const std::string& move : moves) {
        console.say(move);
    }
    return Exit::Answered;
}

Exit play(const Arguments& arguments, Console& console) {
    const Document document = loadWhole(arguments, console, Demand::Playable);
    const std::unique_ptr<Match> match =
        startMatch(document, arguments.output.empty() ? Depiction::Off : Depiction::On);
    const bool recorded = document.moves.isRecord();
    orRefuse(match->goTo(recorded ? document.moves.lineTo(document.moves.current()) : Line()));
    const int before = countOf(match->line());
    for (auto& [move, origin] : movesToPlay(arguments)) {
        if (const Status played = match->play(move); !played) {
            origin.cause = msg("game", "Move %1, “%2”, is illegal. %3")
                               .arg(countOf(match->line()) - before + 1)
                               .arg(excerpt(move))
                               .arg(played.error().cause);
            console.count("played", countOf(match->line()) - before);
            console.fail(origin);
            return Exit::Failed;
        }
    }
    if (!arguments.output.empty()) {
        const bool asRecord = recorded || holdsRecords(arguments.output);
        save(asRecord ? documentOf(*document.game, {document.board, match->line(), document.title})
                      : Document{document.game, match->board(), document.title},
             arguments.output);
    }
    const std::string result = playResult(document.game->descriptor(), match->outcome());
    console.field("result", result);
    console.count("played", countOf(match->line()) - before);
    console.say(result);
    return arguments.findLoss ? reportLoss(document, match->line(), arguments.limits, console)
                              : Exit::Answered;
}

Exit perft(const Arguments& arguments, Console& console) {
    const std::unique_ptr<Match> match = startMatch(load(arguments, console), Depiction::Off);
    Budget budget(arguments.limits);
    const std::optional<std::uint64_t> count = match->perft(arguments.depth, budget);
    console.count("depth", arguments.depth);
    if (!count) {
        console.field("result", "unknown");
        console.fail({explain(budget.reason())});
        return Exit::LimitReached;
    }
    console.count("count", static_cast<std::int64_t>(*count));
    console.say(std::to_string(*count));
    return Exit::Answered;
}

Exit convert(const Arguments& arguments, Console& console) {
    save(loadWhole(arguments, console, Demand::Drawable), arguments.output);
    console.field("output", arguments.output);
    return Exit::Answered;
}

}  // namespace gadgetry::cli
