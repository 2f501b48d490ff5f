#pragma once

#include "core/explain/demonstration.hpp"

namespace gadgetry {

struct UndrawnGadget {
    /// The game's id, a slash and a name.
    std::string id;
    /// It is meant to fail its check.
    bool broken = false;
};

/// An ability (see abilities.hpp): has gadgets that are clauses of a formula. They have no drawing,
/// ports or file for the lab, so the game checks and demonstrates them itself.
class UndrawnGadgets {
public:
    virtual ~UndrawnGadgets() = default;

    virtual std::vector<UndrawnGadget> undrawnGadgets() const = 0;
    /// Checks it first. Nothing if there is no such gadget.
    virtual std::optional<GadgetDemonstrations> demonstrateUndrawn(std::string_view id,
                                                                   Budget& budget) const = 0;
};

}  // namespace gadgetry
