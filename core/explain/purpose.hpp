#pragma once

#include "core/explain/demonstration.hpp"

namespace gadgetry {

/// The gadget without the top piece of an element or, if it holds none, without its wall, stone,
/// edge or node. Nothing if there is nothing to take away.
std::optional<Gadget> without(const Gadget& gadget, ElementId element);

/// Where the piece that stands on an element after so many steps of a play stood at its start.
ElementId startOfPieceAt(const NarratedPlay& play, int steps, ElementId element);

/// Answers "why is this here?" for a gadget that meets its contract: takes the thing away, checks
/// the rest, and shows the play that breaks the contract, or says that none does. `element` is of
/// the rig's board, as `still` has it. Refuses (see `guarded`) when the budget is spent after a
/// failure was found.
Demonstration purposeOf(const Gadget& gadget, const NarratedPlay& still, ElementId element,
                        Budget& budget);

}  // namespace gadgetry
