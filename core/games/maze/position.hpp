#pragma once

#include "core/games/maze/maze.hpp"

namespace gadgetry::maze {

Board readPosition(const JsonView& position);
JsonView findInPosition(const JsonView& position, Cell cell);
void writePosition(const Board& board, Json& position);
std::vector<Diagnostic> validatePosition(const Board& board);

}  // namespace gadgetry::maze
