#pragma once

#include "core/games/hive/reduction/network.hpp"
#include "core/games/hive/reduction/spare_chain.hpp"
#include "core/trace/trace.hpp"

namespace gadgetry::hive::layout {

Message playerName(Side side);
/// The schematic shows it on a gadget that has no name to show.
std::string signOf(Device device);
Message deviceTitle(Device device);
/// Why a device has its shape. `entering` is as in Station.
Message deviceCaption(Device device, std::optional<Side> entering);
Message antGapCaption(Side entering);
/// What a piece does in a gadget. `leaves` is for the Grasshopper that carries the play on.
Message pieceRole(const Piece& piece, bool leaves);

/// A case of Lemma 15 or 18: the literal `made` was made true, and `claimed` is tested.
Message caseCaption(bool holds, const std::string& made, const std::string& claimed);

/// With a table of the pieces that are in use.
Step equalSetsStep(const PieceSets& sets);
Step unequalSetsStep();
/// What it means for section 4 that the position does without some bugs. Nothing if it has Beetles.
std::optional<Step> missingBugsStep(const Board& position);

}  // namespace gadgetry::hive::layout
