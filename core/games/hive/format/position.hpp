#pragma once

#include "core/base/json.hpp"
#include "core/games/hive/hive.hpp"

namespace gadgetry::hive {

/// A position as a document has it. Call the reader inside `guarded`.
Board readPosition(const JsonView& position);
void writePosition(const Board& board, Json& position);

std::vector<Diagnostic> validatePosition(const Board& board);

/// An empty table, with the standard hands and these of the three further bugs.
Board newGame(const std::vector<PieceKind>& expansions);

/// Such as "wQ".
std::string codeOf(const Piece& piece);
/// In any case.
std::optional<Piece> pieceOfCode(std::string_view code);

/// Where the last move ended. It is kept only in a game with a Pillbug, where it matters.
std::optional<Cell> lastMovedIn(const Board& board);
void setLastMoved(BoardEdit& edit, std::optional<Cell> cell);

/// With the repetition rule, the setting that counts how often play has left a position, by its
/// digest.
std::string visitsKey(std::string_view digest);
std::map<std::string, int> visitsIn(const Board& board);

}  // namespace gadgetry::hive
