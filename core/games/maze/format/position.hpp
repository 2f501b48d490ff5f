#pragma once

#include "core/games/maze/maze.hpp"

namespace gadgetry::maze {

Board readPosition(const JsonView& position);
JsonView findInPosition(const JsonView& position, Cell cell);
void writePosition(const Board& board, Json& position);
/// All but the start and the goal, which a gadget does without.
std::vector<Diagnostic> validateThings(const Board& board);
std::vector<Diagnostic> validatePosition(const Board& board);

}  // namespace gadgetry::maze
