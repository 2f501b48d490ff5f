#pragma once

#include "core/explain/demonstration.hpp"
#include "core/registry/catalog.hpp"

/// Built-in gadgets never change, so their demonstrations are found once, for all threads.
namespace gadgetry {

/// Null unless the gadget is a built-in one whose plays have been found.
std::shared_ptr<const GadgetDemonstrations> knownPlaysOf(const Gadget& gadget,
                                                         const Catalog& catalog);
/// With the captions that were written for it.
Result<GadgetDemonstrations> findPlaysOf(const Gadget& gadget, const Catalog& catalog,
                                         Budget& budget);
bool isBuiltIn(const Gadget& gadget, const Catalog& catalog);

}  // namespace gadgetry
