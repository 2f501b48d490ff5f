#pragma once

#include <memory>

#include "core/board/board.hpp"
#include "core/check/referee.hpp"
#include "core/rules/automata.hpp"

/// The rules of constraint logic once more, for the checkers. Nothing here is shared with play or
/// with a search.
namespace gadgetry::ncl {

std::unique_ptr<Referee> plainReferee(const Board& board);
/// As RegionCertificate numbers them. Refuses (see `guarded`) a node with too many edges.
Automata plainAutomata(const Board& board);

}  // namespace gadgetry::ncl
