#pragma once

#include <string>
#include <vector>

#include "core/games/maze/maze.hpp"
#include "core/trace/construction.hpp"

namespace gadgetry::maze {

void dig(Construction& construction, Cell from, Cell to);
/// On floor, which it lays.
void putThing(Construction& construction, Cell cell, Piece piece);

/// A gadget's piece, with the doors that it names made those of copy number `copy`.
Piece numberedPiece(Piece piece, int copy);

}  // namespace gadgetry::maze
