#pragma once

#include "core/games/ncl/rules/network.hpp"

namespace gadgetry::ncl {

/// An instance in a document. Call the reader inside `guarded`.
Board readInstance(const JsonView& position);
void writeInstance(const Board& board, Json& position);

/// An error for each node that lacks inflow.
std::vector<Diagnostic> findStarved(const Board& board, const Network& network);
std::vector<Diagnostic> validateInstance(const Board& board);

}  // namespace gadgetry::ncl
