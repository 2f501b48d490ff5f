#include <algorithm>
#include <iostream>

#include "app/cli/commands.hpp"
#include "app/cli/files.hpp"
#include "app/cli/limit_guard.hpp"
#include "core/base/text.hpp"
#include "core/lab/completion/shrink.hpp"

namespace gadgetry::cli {

namespace {

std::set<std::string> allowedBy(const std::vector<std::string>& words, const Document& document) {
    const std::vector<Material> materials =
        materialsOf(document.game->descriptor().palette, document.board);
    std::set<std::string> allowed;
    for (const std::string& word : words) {
        std::set<std::string> keys = keysCalled(materials, lowered(word));
        if (keys.empty()) {
            refuse(noSuchMaterial(materials, word));
        }
        allowed.merge(keys);
    }
    return allowed;
}

/// Every candidate if asked for, and otherwise one now and then.
completion::Observer progressPrinter(const Budget& budget, bool everyOne) {
    constexpr double pause = 2;
    return [&budget, everyOne, next = pause](const completion::Attempt& attempt) mutable {
        if (everyOne || budget.seconds() >= next) {
            next = budget.seconds() + pause;
            std::cerr << "candidate " << attempt.number << ": " << attempt.report.reason.english()
                      << '\n';
        }
    };
}

}  // namespace

Exit complete(const Arguments& arguments, Console& console) {
    const Document document = loadWhole(arguments, console, Demand::Drawable);
    const Gadget gadget = orRefuse(gadgetOf(document));
    const Game& game = *document.game;
    Freedom freedom = document.freedom;
    if (!arguments.allowed.empty()) {
        freedom.allowed = allowedBy(arguments.allowed, document);
    }
    if (isSameFile(arguments.file, arguments.output) &&
        (document.moves.size() > 1 || document.proof)) {
        refuseToReplace(arguments.output);
    }
    // Shrink ends with the smallest so far, so its time is left to the search.
    LimitGuard guard({.megabytes = arguments.limits.megabytes}, console, reportUnknown);
    Budget budget(arguments.limits);
    const completion::Observer observer = progressPrinter(budget, arguments.verbose);
    const completion::Conclusion conclusion = orRefuse(
        arguments.shrink ? completion::shrinkGadget(game, gadget, freedom, budget, observer)
                         : completion::completeGadget(game, {gadget, freedom}, budget, observer));
    guard.dismiss();

    const bool isKnown = conclusion.ending != completion::Ending::Unknown;
    const char* lacking = isKnown ? "none" : "unknown";
    const std::string result = conclusion.gadget ? "found" : lacking;
    console.field("result", result);
    console.field("reason", conclusion.reason.english());
    console.count("candidates", conclusion.candidates);
    console.number("seconds", budget.seconds());
    console.say(result + ". " + conclusion.reason.english());
    console.say("candidates: " + std::to_string(conclusion.candidates));
    const Palette& palette = game.descriptor().palette;
    if (arguments.shrink) {
        const int before = completion::sizeOf(gadget.board, palette);
        console.count("size_before", before);
        console.say("size before: " + std::to_string(before));
    }
    if (conclusion.gadget) {
        const int size = completion::sizeOf(conclusion.gadget->board, palette);
        Document found = documentOf(*conclusion.gadget);
        found.annotations = document.annotations;
        if (isSameFile(arguments.file, arguments.output)) {
            found.freedom = document.freedom;
        }
        console.count("size", size);
        console.say("size: " + std::to_string(size));
        if (arguments.output.empty()) {
            console.document("document", writeDocument(found));
            console.say(std::string(trimmed(writeDocument(found))));
        } else {
            save(arguments.catalog, found, arguments.output);
        }
    }
    return isKnown ? Exit::Answered : Exit::LimitReached;
}

}  // namespace gadgetry::cli
