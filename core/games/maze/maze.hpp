#pragma once

/// The door maze of Viglietta, "Gaming is a hard job, but someone has to do it!", section 2.
///
/// An avatar walks a square grid, and has solved the maze once every item is taken and it stands
/// on the exit, if there is one. A thing acts when its cell is entered, so the thing under the
/// start does not. The paper lets a plate work one door; here it may work any number.

#include "core/frameworks/plates/door_maze.hpp"

namespace gadgetry::maze {

const Descriptor& descriptor();
const Game& game();

}  // namespace gadgetry::maze
