#include "core/explain/gadget_captions.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/game/game.hpp"

namespace gadgetry {
namespace {

Message captionAt(const JsonView& object, std::string_view key) {
    return Message::fromPattern("captions", object.at(key).text());
}

std::vector<PlayCaption> readPlayCaptions(const JsonView& entry, std::string_view key) {
    std::vector<PlayCaption> captions;
    for (const JsonView& play : entry.listAt(key)) {
        PlayCaption caption{{}, captionAt(play, "title"), captionAt(play, "text")};
        for (const JsonView& event : play.at("events").list(1, mostContractStates)) {
            const std::string text = event.text();
            const std::size_t colon = std::min(text.find(':'), text.size());
            caption.events.push_back(
                {typedEvent(text.substr(0, colon)), text.substr(std::min(colon + 1, text.size()))});
        }
        if (const std::optional<JsonView> tempo = play.find("tempo")) {
            caption.events.back().tempo = tempo->integer(0, std::numeric_limits<int>::max());
        }
        captions.push_back(std::move(caption));
    }
    return captions;
}

}  // namespace

bool WantedEvent::isMetBy(const Event& event) const {
    const auto reading = event.shows.find(indicator);
    return event.name == name && (!tempo || tempo == event.tempo) &&
           (indicator.empty() || (reading != event.shows.end() && reading->second));
}

GadgetCaptions captionsOf(const Gadget& gadget, const GadgetLibrary& library) {
    const auto original = std::ranges::find_if(library.all(), [&](const Gadget& builtIn) {
        return builtIn.design.ports == gadget.design.ports &&
               builtIn.design.contract == gadget.design.contract && builtIn.board == gadget.board;
    });
    const auto file =
        library.resources().find("gadgets/" + gadget.game->descriptor().id + "/all.captions");
    if (original == library.all().end() || file == library.resources().end()) {
        return {};
    }
    const std::optional<JsonView> entry =
        JsonView::parse(std::string(file->second)).find(original->id);
    if (!entry) {
        return {};
    }
    return {captionAt(*entry, "idea"), readPlayCaptions(*entry, "uses"),
            readPlayCaptions(*entry, "cheats")};
}

}  // namespace gadgetry
