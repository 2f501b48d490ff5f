#include "app/cli/files.hpp"
#include "app/cli/limit_guard.hpp"
#include "core/base/text.hpp"
#include "core/explain/demonstration.hpp"
#include "core/explain/explanation.hpp"
#include "core/explain/undrawn_gadgets.hpp"

namespace gadgetry::cli {
namespace {

const char* kindId(Demonstration::Kind kind) {
    constexpr std::array ids = {"use", "allowed", "cheat", "failure"};
    return ids[static_cast<std::size_t>(kind)];
}

Gadget gadgetNamed(const Arguments& arguments) {
    const Gadget* builtIn = arguments.catalog.findGadget(lowered(trimmed(arguments.file)));
    if (std::filesystem::exists(arguments.file)) {
        return loadGadget(arguments.catalog, arguments.file);
    }
    if (builtIn == nullptr) {
        refuse(
            msg("cli",
                "%1 is neither a file nor the id of a built-in gadget. “verify --all” names those.")
                .arg(arguments.file));
    }
    return *builtIn;
}

Result<GadgetDemonstrations> demonstrationsNamed(const Arguments& arguments, Budget& budget) {
    const std::string id = lowered(trimmed(arguments.file));
    const Game* game = arguments.catalog.findGame(id.substr(0, id.find('/')));
    const auto* own = game != nullptr ? game->ability<UndrawnGadgets>() : nullptr;
    if (own != nullptr && !std::filesystem::exists(arguments.file)) {
        if (std::optional<GadgetDemonstrations> undrawn = own->demonstrateUndrawn(id, budget)) {
            return std::move(*undrawn);
        }
    }
    const Gadget gadget = gadgetNamed(arguments);
    return demonstrate(gadget, captionsOf(gadget, arguments.catalog.libraryOf(*gadget.game)),
                       budget);
}

void reportPlay(const Demonstration& shown, Console& console) {
    const bool isCheat = shown.kind == Demonstration::Kind::Cheat;
    Line steps;
    console.say("");
    console.say(std::string(kindId(shown.kind)) + ": " + shown.title.english());
    if (!shown.caption.empty()) {
        console.say("  " + shown.caption.english());
    }
    for (const PlayStep& step : shown.play.steps) {
        steps.push_back(step.text.english());
        console.say("  " + (step.isStop ? "✕" : std::to_string(steps.size()) + ".") + " " +
                    steps.back());
    }
    console.say("  moves: " + joined(shown.play.moves, " "));
    Console entry(true);
    entry.field("kind", kindId(shown.kind));
    entry.field("title", shown.title.english());
    entry.field("caption", shown.caption.empty() ? joined(steps, " ") : shown.caption.english());
    entry.moves("events", shown.events);
    entry.moves("moves", shown.play.moves);
    entry.moves("steps", steps);
    if (isCheat) {
        entry.field("attempt", shown.attempt);
        entry.field("rule", steps.back());
    }
    console.entry(isCheat ? "cheats" : "demonstrations", entry);
}

/// Null, with a warning if there is a source, unless the board is as that source reduces.
std::shared_ptr<const Chain> chainOf(const Document& document, Budget& budget) {
    if (!document.derivation) {
        return nullptr;
    }
    Result<Chain> chain = buildChain(*document.derivation, budget);
    std::optional<Message> why = chain ? chain->whyNothingCarriesOver() : chain.error().cause;
    if (!why && !playsAlike(chain->result(), document.board)) {
        why = msg("cli", "The board is not the one that its source reduces to.");
    }
    if (why) {
        Console::warn({{msg("cli", "%1 The board is explained in its own terms.").arg(*why)}});
        return nullptr;
    }
    return std::make_shared<const Chain>(std::move(*chain));
}

}  // namespace

Exit demonstrateGadget(const Arguments& arguments, Console& console) {
    LimitGuard guard(arguments.limits, console, reportUnknown);
    Budget budget(guard.remaining());
    Result<GadgetDemonstrations> found = demonstrationsNamed(arguments, budget);
    guard.dismiss();
    const GadgetDemonstrations all = !found && budget.reason() != StopReason::None
                                         ? GadgetDemonstrations{.reason = explain(budget.reason())}
                                         : orRefuse(std::move(found));
    console.field("result", statusId(all.status));
    console.field("reason", all.reason.english());
    console.field("idea", all.idea.english());
    console.moves("demonstrations", {});
    console.moves("cheats", {});
    console.say(statusId(all.status) + ": " +
                (all.plays.empty() ? all.reason : all.idea).english());
    for (const Demonstration& shown : all.plays) {
        reportPlay(shown, console);
    }
    if (all.plays.empty()) {
        return Exit::LimitReached;
    }
    Document rig{all.plays.front().play.game, all.plays.front().play.board};
    console.document("rig", writeDocument(rig));
    if (!arguments.output.empty()) {
        for (const Demonstration& shown : all.plays) {
            rig.moves.addLine(MoveNode(), shown.play.moves);
        }
        save(arguments.catalog, rig, arguments.output);
    }
    return all.status == CheckStatus::Accepted ? Exit::Answered : Exit::Failed;
}

Exit explainFile(const Arguments& arguments, Console& console) {
    LimitGuard guard(arguments.limits, console, reportUnknown);
    const Document document = loadWhole(arguments, console, Demand::Playable);
    Budget budget(guard.remaining());
    const Result<Explanation> found = guarded([&] {
        SolvedPosition position{document.game, positionOf(document), playedIn(document)};
        position.chain = chainOf(document, budget);
        return searchAndExplain(std::move(position), guard.remaining().seconds, budget);
    });
    guard.dismiss();
    const Explanation told = !found && budget.reason() != StopReason::None
                                 ? Explanation{.lines = {{explain(budget.reason())}}}
                                 : orRefuse(found);
    Line lines;
    for (const ExplanationLine& line : told.lines) {
        lines.push_back(line.labelled().english());
        console.say(std::string(2 * static_cast<std::size_t>(line.depth), ' ') + lines.back());
    }
    console.field("result", document.game->descriptor().resultId(told.outcome));
    console.field("evidence", evidenceId(told.evidence));
    console.moves("lines", lines);
    return told.outcome == Outcome::Open ? Exit::LimitReached : Exit::Answered;
}

}  // namespace gadgetry::cli
