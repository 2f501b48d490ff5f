#include <algorithm>

#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/files.hpp"
#include "app/cli/limit_guard.hpp"
#include "app/cli/own_route.hpp"
#include "core/base/json.hpp"
#include "core/base/text.hpp"
#include "core/document/kit_file.hpp"
#include "core/explain/undrawn_gadgets.hpp"
#include "core/gadget/design_json.hpp"
#include "core/gadget/standard_contracts.hpp"
#include "core/lab/gadget_check.hpp"
#include "core/lab/recognition.hpp"

namespace gadgetry::cli {
namespace {

GadgetReport checkWithin(const Gadget& gadget, const SearchLimits& limits) {
    Budget budget(limits);
    return orRefuse(checkGadget(*gadget.game->workbench(), gadget, budget));
}

/// A gadget that is broken on purpose is as it should be if it fails.
struct GadgetTally {
    int checked = 0;
    int wrong = 0;
    int unknown = 0;

    void report(const std::string& id, bool broken, CheckStatus status, const Message& reason,
                Console& console) {
        const CheckStatus expected = broken ? CheckStatus::Rejected : CheckStatus::Accepted;
        ++checked;
        unknown += status == CheckStatus::OutOfBudget ? 1 : 0;
        wrong += status != CheckStatus::OutOfBudget && status != expected ? 1 : 0;
        console.entry("gadgets", {{"id", id},
                                  {"result", statusId(status)},
                                  {"expected", statusId(expected)},
                                  {"reason", reason.english()}});
        const std::string remark =
            status == CheckStatus::Accepted ? " (broken, but not caught)" : ", as it should";
        console.say(id + ": " + statusId(status) +
                    (broken && status != CheckStatus::OutOfBudget ? remark : "") + ". " +
                    reason.english());
    }
};

GadgetTally checkEveryGadget(const Arguments& arguments, Console& console) {
    GadgetTally tally;
    for (const Gadget& gadget : arguments.catalog.gadgets()) {
        const GadgetReport report = checkWithin(gadget, arguments.limits);
        tally.report(gadget.id, gadget.design.broken, report.status, report.reason, console);
    }
    for (const Game* game : arguments.catalog.games()) {
        const auto* own = game->ability<UndrawnGadgets>();
        if (own == nullptr) {
            continue;
        }
        for (const UndrawnGadget& gadget : own->undrawnGadgets()) {
            Budget budget(arguments.limits);
            const GadgetDemonstrations found =
                own->demonstrateUndrawn(gadget.id, budget).value_or(GadgetDemonstrations());
            tally.report(gadget.id, gadget.broken, found.status, found.reason, console);
        }
    }
    return tally;
}

Exit verifyAll(const Arguments& arguments, Console& console) {
    const auto [checked, wrong, unknown] = checkEveryGadget(arguments, console);
    const CheckStatus clean = unknown > 0 ? CheckStatus::OutOfBudget : CheckStatus::Accepted;
    console.field("result", statusId(wrong > 0 ? CheckStatus::Rejected : clean));
    console.say(std::to_string(checked) + " gadgets, " + std::to_string(wrong) +
                " not as expected, " + std::to_string(unknown) + " unknown");
    if (wrong > 0) {
        return Exit::Failed;
    }
    return unknown > 0 ? Exit::LimitReached : Exit::Answered;
}

void reportBehaviour(const Machine& behaviour, Console& console) {
    console.document("behaviour", compactJson(machineJson(behaviour)));
}

void reportKnown(const Recognition& found, Console& console) {
    const KnownTheorem theorem = theoremFor(found);
    console.field("known", std::string(entryOf(found.known->contract).id));
    console.say(followedBy(followedBy(theorem.name, theorem.claim), theorem.conditions).english());
    if (!theorem.source.empty()) {
        console.say("source: " + theorem.source);
    }
}

Exit observe(const Gadget& gadget, LimitGuard& guard, Console& console) {
    Budget budget(guard.remaining());
    const Result<Machine> found = observeGadget(*gadget.game->workbench(), gadget, budget);
    const std::optional<Recognition> known = found ? recogniseGadget(gadget, budget) : std::nullopt;
    guard.dismiss();
    if (!found && budget.reason() != StopReason::None) {
        reportUnknown(console, explain(budget.reason()));
        return Exit::LimitReached;
    }
    const Machine behaviour = orRefuse(found);
    const std::string reason =
        msg("cli", "The gadget has no contract. This is what it does, starting in state 0.")
            .english();
    console.field("result", "observed");
    console.field("reason", reason);
    reportBehaviour(behaviour, console);
    console.say("observed: " + reason);
    for (const Machine::Transition& step : behaviour.transitions) {
        console.say("  in " + behaviour.states[step.from.value].name + ": " + step.event +
                    ", then " + behaviour.states[step.to.value].name);
    }
    if (known) {
        reportKnown(*known, console);
    }
    return Exit::Answered;
}

/// Up to the one that breaks the contract. Any after it only finish the level.
Line eventsOfFailure(const GadgetReport& report) {
    Line events;
    if (const std::optional<Counterexample>& play = report.counterexample) {
        for (const auto& [moves, event] : play->occurrences) {
            if (moves <= play->brokenAt) {
                events.push_back(event.name);
            }
        }
    }
    return events;
}

void saveFailure(const Arguments& arguments, const Gadget& gadget, const GadgetReport& report) {
    if (report.status == CheckStatus::Rejected && report.rigs > 0) {
        save(arguments.catalog,
             documentOf(gadget, report.counterexample.value_or(Counterexample{report.rig, {}, {}})),
             arguments.output);
    } else {
        Console::warn({{msg("cli", "There is no failing play, so %1 was not written.")
                            .arg(arguments.output)}});
    }
}

Exit verifyFile(const Arguments& arguments, const std::string& path, LimitGuard& guard,
                Console& console) {
    if (isKitPath(path)) {
        Budget budget(guard.remaining());
        const std::vector<Premise> premises =
            routeOfKit(arguments.catalog, orRefuse(loadKit(arguments.catalog, path)))
                .proof->check(budget);
        guard.dismiss();
        return reportPremises(premises, arguments.limits, console);
    }
    const Gadget gadget = loadGadget(arguments.catalog, path);
    if (!gadget.design.hasContract()) {
        const Exit exit = observe(gadget, guard, console);
        if (!arguments.output.empty()) {
            saveFailure(arguments, gadget, {});
        }
        return exit;
    }
    const GadgetReport report = checkWithin(gadget, guard.remaining());
    guard.dismiss();
    console.field("result", statusId(report.status));
    console.field("reason", report.reason.english());
    console.count("nodes", report.states);
    console.count("rigs", report.rigs);
    console.say(statusId(report.status) + ": " + report.reason.english());
    if (!report.found.machine.states.empty()) {
        reportBehaviour(report.found.machine, console);
    }
    if (report.status == CheckStatus::Rejected) {
        console.moves("events", eventsOfFailure(report));
    }
    if (const auto known =
            report.status == CheckStatus::Accepted ? recogniseContract(gadget) : std::nullopt) {
        reportKnown(*known, console);
    }
    if (!report.missing.empty()) {
        console.moves("missing", report.missing);
    }
    if (const std::optional<Counterexample>& play = report.counterexample) {
        console.moves("moves", play->moves);
        console.count("broken_at", play->brokenAt);
        console.say("moves: " + joined(play->moves, " "));
    }
    if (!arguments.output.empty()) {
        saveFailure(arguments, gadget, report);
    }
    if (report.status == CheckStatus::OutOfBudget) {
        return Exit::LimitReached;
    }
    return report.status == CheckStatus::Accepted ? Exit::Answered : Exit::Failed;
}

/// Each file has the limits to itself, and a bad one does not keep the others from their check.
Exit verifySeveral(const Arguments& arguments, Console& console) {
    const std::array<std::pair<Exit, const char*>, 4> worstFirst = {
        {{Exit::BadInput, "error"},
         {Exit::Failed, "failed"},
         {Exit::LimitReached, "unknown"},
         {Exit::Answered, "passed"}}};
    std::set<Exit> exits;
    for (const std::string& path : arguments.gadgetFiles) {
        Console own(console.printsJson());
        own.field("file", path);
        own.say(path + ":");
        const Result<Exit> exit = guarded([&] {
            LimitGuard guard(arguments.limits, console, reportUnknown);
            return verifyFile(arguments, path, guard, own);
        });
        if (!exit) {
            own.field("result", "error");
            own.fail(exit.error());
        }
        exits.insert(exit ? *exit : Exit::BadInput);
        console.entry("gadgets", own);
    }
    const auto [worst, result] = *std::ranges::find_if(
        worstFirst, [&](const auto& entry) { return exits.contains(entry.first); });
    console.field("result", result);
    return worst;
}

}  // namespace

Exit verify(const Arguments& arguments, Console& console) {
    const std::vector<std::string>& files = arguments.gadgetFiles;
    if (arguments.all == !files.empty()) {
        refuse(msg("cli", "verify needs a gadget's file, or --all."));
    }
    if (arguments.all) {
        return verifyAll(arguments, console);
    }
    if (files.size() == 1) {
        LimitGuard guard(arguments.limits, console, reportUnknown);
        return verifyFile(arguments, files.front(), guard, console);
    }
    if (!arguments.output.empty()) {
        refuse(msg("cli", "-o writes one failing play, so it takes one gadget."));
    }
    return verifySeveral(arguments, console);
}

}  // namespace gadgetry::cli
