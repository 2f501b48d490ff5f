#pragma once

#include "core/explain/rig_plays.hpp"

namespace gadgetry {

struct Use {
    RigPath path;
    Demonstration demonstration;
};

/// The plays that the captions ask for, and then a shortest play for each event of the contract
/// that those leave out. Events that differ in what they show count as different. A contract
/// without events gets one play without moves.
std::vector<Use> findUses(RigPlays& plays, const std::vector<PlayCaption>& captions);

}  // namespace gadgetry
