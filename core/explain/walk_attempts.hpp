#pragma once

#include "core/explain/rig_plays.hpp"

namespace gadgetry {

/// For each way through that the contract forbids at a pause, and that no wall rules out: the play
/// that gets the avatar nearest to the exit, and the rule that refuses its next step. Events in
/// `known` are skipped. None in a rig that has no avatar.
std::vector<std::pair<RigPath, Attempt>> findWalkAttempts(RigPlays& plays,
                                                          const RigPlays::Pause& pause,
                                                          const std::set<std::string>& known);

/// The same for one way through, whatever the contract says of it.
std::optional<std::pair<RigPath, Attempt>> findWalkAttempt(RigPlays& plays,
                                                           const RigPlays::Pause& pause,
                                                           const std::string& event);

}  // namespace gadgetry
