#pragma once

#include <memory>

#include "core/base/json.hpp"
#include "core/base/resources.hpp"
#include "core/gadget/gadget.hpp"

namespace gadgetry {

/// A part that a builder needs, such as "clause" or "path", and what fills it.
struct KitRole {
    std::string name;
    /// A gadget of the library, or a plain drawing, which has no id and no contract. Null if the
    /// role has only words.
    std::shared_ptr<const Gadget> builtIn = {};
    /// The same, or a user's stand-in.
    std::shared_ptr<const Gadget> gadget = {};
    /// What the proof needs of it, in the built-in gadget's port names.
    Contract contract = {};
    bool takesStandIn = false;
    Message title = {};
    Message caption = {};

    /// Of the built-in gadget. Empty if there is none.
    std::string id() const { return builtIn ? builtIn->id : std::string(); }
};

/// The gadgets and the words of one reduction. A builder stamps nothing that is not in its kit, so
/// what it builds is what the lab has checked.
struct Kit {
    const Game* game = nullptr;
    std::vector<KitRole> roles = {};

    /// Null if there is none.
    const KitRole* find(std::string_view role) const;
    /// These refuse (see `guarded`) if there is none.
    const KitRole& operator[](std::string_view role) const;
    const Gadget& gadgetOf(std::string_view role) const;

    bool hasStandIn() const;
};

/// The file "kits/<game>/<name>.kit", as docs/kits.md describes it. Use it inside `guarded`.
class KitFile {
public:
    KitFile(const Game& game, const Resources& resources, const std::string& name,
            std::string_view framework);

    const Kit& kit() const { return kit_; }

    /// A key that only the kit's framework knows.
    std::optional<JsonView> option(std::string_view key) const;
    bool flag(std::string_view key) const;

private:
    void readRole(const JsonView& entry, const Resources& resources);

    /// The file, then the one that it is like, and so on.
    std::vector<JsonView> layers_;
    Kit kit_;
};

/// One of resources/kits.
Kit builtInKit(const Game& game, const std::string& name, std::string_view framework);

}  // namespace gadgetry
