#pragma once

#include <set>

#include "core/gadget/kit.hpp"

namespace gadgetry::spiders {

/// The nodes of a quantifier's gadget that are copied into the web. The others are those that the
/// built-in gadget has outside its mark "body", where they stand for the rest of the web.
///
/// Refuses (see `guarded`) a stand-in with a change that would not be copied, or without the nodes
/// at which the builder joins it to the web.
std::set<ElementId> bodyOf(const KitRole& role);

}  // namespace gadgetry::spiders
