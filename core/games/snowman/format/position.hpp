#pragma once

#include "core/games/snowman/snowman.hpp"

namespace gadgetry::snowman {

/// A level in a document. Call the readers inside `guarded`.
Board readLevel(const JsonView& position);
void writeLevel(const Board& board, Json& position);
JsonView findInLevel(const JsonView& position, Cell cell);
/// All but the lack of a player or of balls, which a gadget does without.
std::vector<Diagnostic> validatePiles(const Board& board);
std::vector<Diagnostic> validateLevel(const Board& board);

/// The text format of the planning benchmarks: Bofill and others, "A Good Snowman is Hard to Plan".
Board readLevelText(std::string_view text, Warnings& warnings);
std::string writeLevelText(const Board& board, Warnings& warnings);

}  // namespace gadgetry::snowman
