#pragma once

#include "core/lab/completion/designer.hpp"

/// The general method's way to find a gadget sooner, from the Palette and the game's moves alone.
/// It cannot know what a piece does at a distance, so all of this is guessed and proves nothing.
namespace gadgetry::completion {

/// Fewer pieces and edges first. On a grid, first with all open cells joined to each other.
void addGeneralStages(Encoding& encoding);

/// Guesses that a candidate fails again as long as it is the same where this one went wrong: along
/// the cheating play, at what the game finds fault with, or wherever one can get from the ports.
void guessLesson(Encoding& encoding, const Candidate& candidate, const GadgetReport& report);

}  // namespace gadgetry::completion
