#include "core/games/schaefer/lab/gadgets.hpp"

#include "core/base/text.hpp"
#include "core/games/schaefer/lab/plays.hpp"
#include "core/games/schaefer/lab/winner_check.hpp"
#include "core/games/schaefer/schaefer.hpp"
#include "core/logic/formats.hpp"

namespace gadgetry::schaefer {
namespace {

struct GadgetEntry {
    const char* id;
    /// Those under which it is checked. Between them it has each of its forms and neighbours.
    std::vector<std::string> prefixes;
    /// Null for a broken one.
    GadgetScript (*script)() = nullptr;
    Omission omission = Omission::None;
};

/// A broken gadget gets the same check as the sound one.
std::vector<GadgetEntry> gadgetEntries() {
    const std::vector<std::string> opening = {"A", "AE"};
    const std::vector<std::string> forall = {"AE", "EA", "AAE", "EAE"};
    const std::vector<std::string> exists = {"E", "AE", "AEA", "EEA", "EAE"};
    const std::vector<std::string> clause = {"AA", "AE", "EA", "EE", "AEE"};
    return {{"schaefer/clause", clause, clauseScript},
            {"schaefer/clause-no-guards", clause, nullptr, Omission::ClauseGuards},
            {"schaefer/exists", exists, existsScript},
            {"schaefer/exists-no-earlier-keys", exists, nullptr, Omission::EarlierKeys},
            {"schaefer/exists-no-sink", exists, nullptr, Omission::ExistsSink},
            {"schaefer/forall", forall, forallScript},
            {"schaefer/forall-no-sink", forall, nullptr, Omission::ForallSink},
            {"schaefer/opening", opening, openingScript},
            {"schaefer/opening-left-out", opening, nullptr, Omission::Opening}};
}

/// `ending` is the rule that stops a cheat or a failure.
NarratedPlay toldPlay(const Board& rig, const Line& moves, int shownFrom, const Message& ending,
                      Budget& budget) {
    NarratedPlay play = narrate({&game(), rig, moves}, {}, shownFrom, budget);
    if (!ending.empty()) {
        play.steps.push_back(
            {.first = countOf(moves), .end = countOf(moves), .text = ending, .isStop = true});
    }
    return play;
}

Demonstration runScript(const ScriptedUse& use, const Board& rig, Budget& budget) {
    const std::unique_ptr<Match> match = orRefuse(game().start(rig, Depiction::Off));
    const auto playAll = [&match](std::string_view names) {
        for (const std::string_view name : wordsOf(names)) {
            orRefuse(match->play(name));
        }
    };
    playAll(use.leadUp);
    const int shownFrom = countOf(match->line());
    playAll(use.moves);
    const bool isCheat = use.event.empty();
    return {
        .kind = isCheat ? Demonstration::Kind::Cheat : Demonstration::Kind::Use,
        .title = use.title,
        .caption = isCheat ? Message() : use.moral,
        .events = isCheat ? EventNames() : EventNames{use.event},
        .play = toldPlay(rig, match->line(), shownFrom, isCheat ? use.moral : Message(), budget)};
}

GadgetDemonstrations checkAndShow(const GadgetEntry& entry, Budget& budget) {
    const WinnerReport report = checkWinners(entry.prefixes, entry.omission, budget);
    if (const std::optional<WrongWinner>& wrong = report.wrong) {
        return {CheckStatus::Rejected,
                report.reason,
                msg("schaefer", "This gadget gives a formula the wrong winner."),
                {{.kind = Demonstration::Kind::Failure,
                  .title = msg("explain", "How it fails"),
                  .play = toldPlay(wrong->board, wrong->line, 0, report.reason, budget)}}};
    }
    GadgetDemonstrations all{CheckStatus::Accepted, report.reason};
    if (entry.script != nullptr) {
        const GadgetScript script = entry.script();
        Warnings none;
        const Board rig =
            encodedBoard(orRefuse(readTypedFormula(script.formula, none)), Omission::None);
        all.idea = script.idea;
        for (const ScriptedUse& use : script.uses) {
            all.plays.push_back(runScript(use, rig, budget));
        }
    }
    return all;
}

}  // namespace

std::vector<UndrawnGadget> listGadgets() {
    std::vector<UndrawnGadget> gadgets;
    for (const GadgetEntry& entry : gadgetEntries()) {
        gadgets.push_back({entry.id, entry.omission != Omission::None});
    }
    return gadgets;
}

std::optional<GadgetDemonstrations> demonstrateGadget(std::string_view id, Budget& budget) {
    for (const GadgetEntry& entry : gadgetEntries()) {
        if (entry.id == id) {
            const Result<GadgetDemonstrations> all =
                guarded([&] { return checkAndShow(entry, budget); });
            return all ? *all : GadgetDemonstrations{.reason = all.error().cause};
        }
    }
    return std::nullopt;
}

}  // namespace gadgetry::schaefer
