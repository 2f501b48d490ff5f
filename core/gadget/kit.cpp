#include "core/gadget/kit.hpp"

#include <algorithm>
#include <ranges>

#include "core/base/format_version.hpp"
#include "core/gadget/design_json.hpp"
#include "core/gadget/library.hpp"

namespace gadgetry {
namespace {

constexpr int kitVersion = 1;
constexpr int mostKitLayers = 8;

[[noreturn]] void refuseUnfilled(std::string_view role) {
    refuse(msg("kit", "The kit has nothing for the role “%1”.").arg(role));
}

Gadget readDrawing(const Game& game, const JsonView& entry) {
    Gadget drawing{&game, {}, game.read(entry.at("drawing")), {}};
    drawing.design.marks = readMarks(entry, drawing.board);
    return drawing;
}

}  // namespace

const KitRole* Kit::find(std::string_view role) const {
    const auto found = std::ranges::find(roles, role, &KitRole::name);
    return found == roles.end() ? nullptr : &*found;
}

const KitRole& Kit::operator[](std::string_view role) const {
    const KitRole* found = find(role);
    if (found == nullptr) {
        refuseUnfilled(role);
    }
    return *found;
}

const Gadget& Kit::gadgetOf(std::string_view role) const {
    const std::shared_ptr<const Gadget>& gadget = (*this)[role].gadget;
    if (!gadget) {
        refuseUnfilled(role);
    }
    return *gadget;
}

bool Kit::hasStandIn() const {
    return std::ranges::any_of(roles,
                               [](const KitRole& role) { return role.gadget != role.builtIn; });
}

KitFile::KitFile(const Game& game, const Resources& resources, const std::string& name,
                 std::string_view framework)
    : kit_{&game} {
    for (std::optional<std::string> next = name; next;) {
        const auto file = resources.find("kits/" + game.descriptor().id + "/" + *next + ".kit");
        if (file == resources.end()) {
            refuse(msg("kit", "There is no kit “%1”.").arg(*next));
        }
        if (countOf(layers_) == mostKitLayers) {
            refuse(msg("kit", "More than %1 kits are each like the next.").arg(mostKitLayers));
        }
        const JsonView& root = layers_.emplace_back(JsonView::parse(file->second));
        requireFormat(root, "gadgetry-kit", kitVersion);
        root.at("framework").choice({framework});
        const std::optional<JsonView> like = root.find("like");
        next = like ? std::optional(like->text()) : std::nullopt;
    }
    for (const JsonView& root : std::views::reverse(layers_)) {
        for (const JsonView& entry : root.listAt("roles")) {
            readRole(entry, resources);
        }
    }
}

void KitFile::readRole(const JsonView& entry, const Resources& resources) {
    const std::string name = entry.at("role").text();
    const auto known = std::ranges::find(kit_.roles, name, &KitRole::name);
    KitRole& role = known != kit_.roles.end() ? *known : kit_.roles.emplace_back(KitRole{name});
    if (const std::optional<JsonView> id = entry.find("gadget")) {
        role.builtIn =
            std::make_shared<const Gadget>(readLibraryGadget(*kit_.game, resources, id->text()));
        const std::optional<JsonView> contract = entry.find("contract");
        role.contract = contract ? readContract(*contract) : role.builtIn->design.contract;
        const std::optional<JsonView> fixed = entry.find("fixed");
        role.takesStandIn = !fixed || !fixed->boolean();
    } else if (entry.find("drawing")) {
        role.builtIn = std::make_shared<const Gadget>(readDrawing(*kit_.game, entry));
        role.takesStandIn = false;
    }
    role.gadget = role.builtIn;
    if (const std::optional<JsonView> title = entry.find("title")) {
        role.title = Message::fromPattern("kits", title->text());
    }
    if (const std::optional<JsonView> caption = entry.find("caption")) {
        role.caption = Message::fromPattern("kits", caption->text());
    }
}

std::optional<JsonView> KitFile::option(std::string_view key) const {
    for (const JsonView& root : layers_) {
        if (std::optional<JsonView> value = root.find(key)) {
            return value;
        }
    }
    return std::nullopt;
}

bool KitFile::flag(std::string_view key) const {
    const std::optional<JsonView> value = option(key);
    return value && value->boolean();
}

Kit builtInKit(const Game& game, const std::string& name, std::string_view framework) {
    return KitFile(game, builtInResources(), name, framework).kit();
}

}  // namespace gadgetry
