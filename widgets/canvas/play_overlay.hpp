#pragma once

#include <span>

#include "widgets/canvas/overlay.hpp"

namespace gadgetry {

/// Numbered from 1. Those of the steps before `current` are paler.
std::vector<NumberedTrail> trailsOf(std::span<const PlayStep> steps, int current = 0);

/// A play's ports, its scaffolding dimmed, and the arrows of the steps from `first` up to `end`, of
/// which the last is the current one.
Overlay overlayOf(const NarratedPlay& play, const Board& shown, int first, int end);

/// What a picture of the play must show. Empty for the whole board.
Selection subjectOf(const NarratedPlay& play);

}  // namespace gadgetry
