#pragma once

#include "core/games/maze/maze.hpp"
#include "core/lab/completion/play_model.hpp"

namespace gadgetry::maze {

/// A gate is a cell that is passable or not as play goes on: a door or a single-use cell.
bool isGate(const completion::Filling& filling);

/// Whether `modelWalks` knows all that the filling does. It does not know what can be carried,
/// nor crossovers.
bool isModelled(const completion::Filling& filling);

/// The rig's plays, exactly, for all candidates that have `freeGates` gates in the free region,
/// only modelled fillings, and only ways and signals as ports. A state is the avatar's cell, the
/// way by which it came in, and a bit for each gate.
std::unique_ptr<completion::PlayModel> modelWalks(completion::Encoding& encoding, int freeGates);

}  // namespace gadgetry::maze
