#pragma once

#include "core/explain/uses.hpp"

namespace gadgetry {

/// The most tempting tries at what the contract forbids, each up to the rule that stops it. They
/// only illustrate: that no try succeeds is what the check has established. Those that have a
/// caption come first.
std::vector<Demonstration> findCheats(RigPlays& plays, const std::vector<Use>& uses,
                                      const std::vector<PlayCaption>& captions);

}  // namespace gadgetry
