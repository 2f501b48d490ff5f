#include <nlohmann/json.hpp>

#include "app/cli/files.hpp"
#include "app/cli/limit_guard.hpp"
#include "app/cli/own_route.hpp"
#include "core/base/file.hpp"
#include "core/base/text.hpp"
#include "core/game/analysis.hpp"
#include "core/game/rule_text.hpp"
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
std::vector<std::pair<std::string, Error>> movesToPlay(const Arguments& arguments,
                                                       const Game& game) {
    std::vector<std::pair<std::string, Error>> moves;
    const auto* strings = game.ability<MoveStrings>();
    const auto add = [&](std::string_view word, const Error& place) {
        for (const std::string& move :
             strings != nullptr ? strings->movesIn(word) : Line{std::string(word)}) {
            moves.emplace_back(move, place);
        }
    };
    for (const std::string& move : arguments.moves) {
        add(move, Error());
    }
    if (arguments.moveList.empty()) {
        return moves;
    }
    const std::string text = orRefuse(readTextFile(arguments.moveList));
    for (LineReader lines(text); lines.next();) {
        add(lines.line(), Error{{}, lines.where(), arguments.moveList});
    }
    return moves;
}

Exit reportLoss(const Document& document, const Line& line, const SearchLimits& limits,
                Console& console) {
    if (!document.game->descriptor().isPuzzle()) {
        refuse(msg("cli", "--find-loss needs a puzzle."));
    }
    LimitGuard guard(limits, console, reportUnknown);
    Budget budget(limits);
    const std::unique_ptr<Match> match = startMatch(document, Depiction::On);
    orRefuse(match->goTo(line));
    const Outcome outcome =
        orRefuse(document.game->solve(match->board(), {.certificate = false}, budget)).outcome;
    std::optional<int> move;
    if (outcome == Outcome::SecondWins) {
        move = findLosingMove(*document.game, document.board, line, budget);
    }
    guard.dismiss();
    console.field("verdict", document.game->descriptor().resultId(outcome));
    if (outcome == Outcome::FirstWins) {
        console.say("not lost: it can still be solved");
        return Exit::Answered;
    }
    if (!move) {
        console.say("unknown: " + explain(budget.reason()).english());
        return Exit::LimitReached;
    }
    console.count("lost_at", *move);
    console.say(*move == 0 ? "unsolvable from the start"
                           : "lost at move " + std::to_string(*move) + ", " + line[*move - 1]);
    return Exit::Answered;
}

MoveTree withoutMovesAfter(const MoveTree& tree, MoveNode end) {
    MoveTree shorter;
    std::map<MoveNode, MoveNode> copies = {{}};
    for (MoveNode node(1); node.value < tree.size(); ++node.value) {
        const MoveNode parent = tree[node].parent;
        if (parent != end && copies.contains(parent)) {
            copies[node] = shorter.add(copies.at(parent), tree[node].move);
        }
    }
    for (const auto& [node, text] : tree.comments()) {
        if (copies.contains(node)) {
            shorter.addComment(copies.at(node), text);
        }
    }
    return shorter;
}

/// All that the document held stays, and it is now about the position that the line has reached.
Document afterPlay(Document document, const Line& line, bool asRecord) {
    MoveNode end = document.moves.addLine(MoveNode(), line);
    // A record stands for the end of its main line.
    if (asRecord && !document.moves[end].children.empty()) {
        Console::warn(
            {{msg("cli", "The record ends with the moves played. Later ones are left out.")}});
        document.moves = withoutMovesAfter(document.moves, end);
        end = document.moves.addLine(MoveNode(), line);
    }
    if (asRecord) {
        document.moves.promote(end);
    }
    document.moves.select(end);
    document.moves.markAsRecord();
    return document;
}

void reportNoCount(Console& console, const Message& reason) {
    console.field("result", "unknown");
    console.fail({reason});
}

const Route* builtInRoute(const Arguments& arguments, const Document& source) {
    const Catalog& catalog = arguments.catalog;
    const std::string& game = source.game->descriptor().id;
    const std::string target = lowered(arguments.target);
    if (!arguments.route.empty()) {
        return catalog.findRoute(game, target, lowered(arguments.route));
    }
    const Route* route = catalog.routeFor(*source.game, source.board, target);
    for (const Route& other : catalog.routes()) {
        if (route != nullptr && route->sourceGame != game && other.sourceGame == game &&
            other.targetGame() == target && !other.faulty) {
            Console::warn({{msg("cli",
                                "The file is taken as a position of %1. To reduce it as a position "
                                "of %2, give --via %3.")
                                .arg(route->source().descriptor().name)
                                .arg(source.game->descriptor().name)
                                .arg(other.id)}});
        }
    }
    return route;
}

Exit listRoutes(const Catalog& catalog, Console& console) {
    for (const Route& route : catalog.routes()) {
        const bool standard = catalog.findRoute(route.sourceGame, route.targetGame(), "") == &route;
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
        return listRoutes(arguments.catalog, console);
    }
    if (arguments.file.empty() || (arguments.target.empty() && arguments.with.empty()) ||
        arguments.output.empty()) {
        refuse(msg("cli",
                   "reduce needs FILE, -o OUT, and --to GAME or --with GADGET. Or give --list."));
    }
    const Document source = load(arguments, console);
    const std::string& sourceGame = source.game->descriptor().id;
    const std::variant<const Route*, Exit> chosen =
        arguments.with.empty() ? builtInRoute(arguments, source)
                               : checkedOwnRoute(arguments, sourceGame, console);
    if (const Exit* failure = std::get_if<Exit>(&chosen)) {
        return *failure;
    }
    const Route* route = std::get<const Route*>(chosen);
    if (route == nullptr) {
        refuse(msg("cli", "There is no such route from %1 to %2. “reduce --list” names the routes.")
                   .arg(sourceGame)
                   .arg(arguments.target));
    }
    if (route->faulty) {
        Console::warn({{msg("cli", "The route is broken on purpose.")}});
    }
    // To place a stand-in may take a search, which must not use up the machine.
    Budget budget(arguments.limits);
    const bool isForeign = route->sourceGame != sourceGame && source.board.stacks().empty();
    const Derivation derivation{
        route, isForeign ? adoptBoard(route->source(), source.board) : source.board,
        variationOf(arguments, *route)};
    Chain chain = orRefuse(buildChain(derivation, budget, LargeBoards::Pause));
    if (chain.awaiting) {
        Console::warn({{chain.awaiting->description}});
        chain = orRefuse(buildChain(derivation, budget));
    }
    if (const Message& notice = chain.links.back().stage.notice; !notice.empty()) {
        Console::warn({{notice}});
        console.field("notice", notice.english());
    }
    save(arguments.catalog, documentOf(chain), arguments.output);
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
    const std::unique_ptr<Match> match = startMatch(document, Depiction::Off);
    const bool recorded = document.moves.isRecord();
    orRefuse(match->goTo(recorded ? document.moves.lineTo(document.moves.current()) : Line()));
    const int before = countOf(match->line());
    for (auto& [move, origin] : movesToPlay(arguments, *document.game)) {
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
        saveEdited(
            afterPlay(document, match->line(), holdsRecords(arguments.catalog, arguments.output)),
            arguments);
    }
    const std::string result = playResult(document.game->descriptor(), match->outcome());
    console.field("result", result);
    console.count("played", countOf(match->line()) - before);
    if (const auto* rules = document.game->ability<RuleText>();
        rules != nullptr && console.printsJson()) {
        console.document("cells", Json(rules->namesIn(*match)).dump());
    }
    console.say(result);
    if (!arguments.findLoss) {
        return Exit::Answered;
    }
    const Line given(match->line().begin() + before, match->line().end());
    return reportLoss({document.game, positionOf(document)}, given, arguments.limits, console);
}

Exit perft(const Arguments& arguments, Console& console) {
    LimitGuard guard(arguments.limits, console, reportNoCount);
    const Document document = load(arguments, console);
    Budget budget(guard.remaining());
    const std::optional<std::uint64_t> count =
        orRefuse(countSequences(*document.game, document.board, arguments.depth, budget));
    guard.dismiss();
    console.count("depth", arguments.depth);
    if (!count) {
        reportNoCount(console, explain(budget.reason()));
        return Exit::LimitReached;
    }
    console.count("count", static_cast<std::int64_t>(*count));
    console.say(std::to_string(*count));
    return Exit::Answered;
}

Exit convert(const Arguments& arguments, Console& console) {
    const Document document = loadWhole(arguments, console, Demand::Drawable);
    // A file is in its own format already, and as it stands it has lost nothing.
    if (!isSameFile(arguments.file, arguments.output) || !arguments.playedAs.empty()) {
        saveEdited(document, arguments);
    }
    console.field("output", arguments.output);
    return Exit::Answered;
}

}  // namespace gadgetry::cli
