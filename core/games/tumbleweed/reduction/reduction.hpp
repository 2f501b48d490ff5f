#pragma once

#include <memory>

#include "core/trace/reduction.hpp"

/// Schaefer's game to Tumbleweed, after Bahack, "The game of Tumbleweed is PSPACE-complete",
/// section 4. The geometry and the sizes are ours; docs/tumbleweed.md lists the differences.
namespace gadgetry::tumbleweed {

/// Adds what the board needs and the winner does not depend on: an even number of variables, and a
/// clause.
std::shared_ptr<const Reduction> evenVariables();
std::shared_ptr<const Reduction> tumbleweedBoard();

/// Both build from the formula alone, and would forget that Red has passed.
std::optional<Diagnostic> objectionToTurn(const Board& source);

}  // namespace gadgetry::tumbleweed
