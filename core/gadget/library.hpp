#pragma once

#include <mutex>

#include "core/base/resources.hpp"
#include "core/gadget/gadget.hpp"

namespace gadgetry {

/// From the file "gadgets/<id>.gadgetry". Refuses (see `guarded`) one that is missing or malformed.
Gadget readLibraryGadget(const Game& game, const Resources& resources, const std::string& id);

/// The gadgets that come with one game. They are read when first asked for, and then never change
/// or move. Any thread may ask.
class GadgetLibrary {
public:
    /// The resources must outlive it.
    GadgetLibrary(const Game& game, const Resources& resources)
        : game_(game), resources_(resources) {}

    /// By id. Both refuse (see `guarded`) if a file is malformed.
    const std::vector<Gadget>& all() const;
    /// Null if there is none.
    const Gadget* find(std::string_view id) const;

    const Resources& resources() const { return resources_; }

private:
    const Game& game_;
    const Resources& resources_;
    mutable std::mutex reading_;
    mutable std::optional<std::vector<Gadget>> gadgets_;
};

}  // namespace gadgetry
