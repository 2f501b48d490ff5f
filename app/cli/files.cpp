#include "app/cli/files.hpp"

#include "core/base/text.hpp"
#include "core/catalog.hpp"

namespace gadgetry::cli {

namespace {

Document playedAs(Document document, const std::string& id) {
    const Game* game = findGame(lowered(trimmed(id)));
    if (game == document.game) {
        return document;
    }
    if (game == nullptr || game->descriptor().readsFilesOf != document.game->descriptor().id) {
        refuse(msg("cli", "A position of the game “%1” cannot be played as “%2”.")
                   .arg(document.game->descriptor().name)
                   .arg(excerpt(id)));
    }
    if (!document.board.stacks().empty()) {
        refuse(msg("cli", "--as needs a position in which no move has been played."));
    }
    return {game, game->adopt(document.board), std::move(document.title)};
}

}  // namespace

Document load(const Arguments& arguments, Console& console) {
    Document document = loadWhole(arguments, console, Demand::Playable);
    if (document.moves.isRecord()) {
        document.board = positionOf(document);
        document.moves = {};
    }
    return document;
}

Document loadWhole(const Arguments& arguments, Console& console, Demand demand) {
    Warnings warnings;
    Result<Document> document = loadDocument(arguments.file, arguments.index, warnings, demand);
    Console::warn(warnings);
    if (document && document->cutShort) {
        console.noteIllegalPly(document->moves.size());
    }
    Document loaded = orRefuse(std::move(document));
    return arguments.playedAs.empty() ? loaded : playedAs(std::move(loaded), arguments.playedAs);
}

Gadget loadGadget(const std::string& path) {
    Warnings none;
    Result<Gadget> gadget = gadgetOf(orRefuse(loadDocument(path, 0, none)));
    if (!gadget) {
        throw Refusal({gadget.error().cause, {}, path});
    }
    return std::move(*gadget);
}

Variation variationOf(const Arguments& arguments, const Route& route) {
    const auto split = [](const std::string& text) {
        const std::size_t sign = std::min(text.find('='), text.size());
        return std::pair(lowered(trimmed(text.substr(0, sign))),
                         text.substr(std::min(sign + 1, text.size())));
    };
    Variation variation;
    const std::vector<SettingEntry> parameters = route.parameters();
    for (const std::string& setting : arguments.parameters) {
        const auto [key, text] = split(setting);
        const auto parameter = std::ranges::find(parameters, key, &SettingEntry::key);
        if (parameter == parameters.end()) {
            refuse(msg("cli", "This route has no parameter “%1”. “reduce --list” names them.")
                       .arg(key));
        }
        const std::optional<std::int64_t> value = integerOf(trimmed(text));
        if (!value || *value < parameter->least || *value > parameter->most) {
            refuse(msg("cli", "%1 is a whole number from %2 to %3.")
                       .arg(key)
                       .arg(parameter->least)
                       .arg(parameter->most));
        }
        variation.numbers[key] = static_cast<int>(*value);
    }
    for (const std::string& standIn : arguments.standIns) {
        const auto [id, path] = split(standIn);
        if (std::ranges::count(route.gadgets(), id) == 0) {
            refuse(msg("cli", "This route has no gadget “%1”. It has: %2")
                       .arg(id)
                       .arg(joined(route.gadgets(), " ")));
        }
        variation.standIns[id] = std::make_shared<const Gadget>(loadGadget(path));
    }
    return variation;
}

void save(const Document& document, const std::string& path) {
    Warnings warnings;
    orRefuse(saveDocument(document, path, warnings));
    Console::warn(warnings);
}

}  // namespace gadgetry::cli
