#pragma once

#include <compare>
#include <optional>

#include "core/trace/chain.hpp"

namespace gadgetry {

/// A gadget on some board of a chain.
struct ChainGadget {
    LinkId link;
    StepId step;

    auto operator<=>(const ChainGadget&) const = default;
};

/// The gadget of the earliest board that these sources of a link's step were built from.
std::optional<ChainGadget> earliestGadgetOf(const Chain& chain, LinkId link,
                                            std::vector<ElementId> sources);

/// The colour of the variable or the literal that these sources go back to.
Tint variableTintOf(const Chain& chain, LinkId link, std::vector<ElementId> sources);

/// What a gadget is called from afar.
struct PartName {
    std::string label;
    /// Its clause, or what else it is.
    Message detail = {};
    /// It is for a variable that a normal form has added.
    bool isHelper = false;
};

PartName nameOfPart(const Chain& chain, ChainGadget gadget);

}  // namespace gadgetry
