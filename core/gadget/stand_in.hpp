#pragma once

#include "core/gadget/kit.hpp"

/// A stand-in is a user's gadget in the place of a built-in one.
namespace gadgetry {

/// Refuses (see `guarded`) a stand-in that is of another game, has errors, has another number of
/// ports, or would reach beyond them.
void requireStandIn(const Gadget& own, const KitRole& role);

/// Whether the stand-in promises just what the role requires. Ports count by their order, and the
/// names of ports and states do not matter. It is not checked whether it keeps that promise.
bool hasRequiredContract(const Gadget& own, const KitRole& role);

/// The role's gadget under the built-in one's marks, for a builder that relies on its geometry.
/// Refuses (see `guarded`) a stand-in of another size, with its ports elsewhere, or with another
/// border. If the built-in gadget has one of the `bodyMarks`, only those cells are stamped, and
/// only they may differ.
Gadget inBuiltInFrame(const KitRole& role, const std::vector<std::string>& bodyMarks = {"body"});

}  // namespace gadgetry
