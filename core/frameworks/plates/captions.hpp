#pragma once

#include "core/base/message.hpp"
#include "core/logic/formula.hpp"

namespace gadgetry::plates {

/// A step within a quantifier, which places the things under one of the gadget's marks.
struct GadgetPart {
    const char* mark;
    Message title;
    Message caption;
};

/// `suffix` tells this quantifier's doors from the others'. `has` says whether the gadget has a
/// mark, and "doors" whether it has doors of its own.
std::vector<GadgetPart> partsOf(Quantifier quantifier, const std::string& variable,
                                const std::string& suffix,
                                const std::function<bool(const char*)>& has);

}  // namespace gadgetry::plates
