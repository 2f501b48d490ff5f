#pragma once

/// Generalized Geography, as in Andel and Rin, "Hive is PSPACE-Hard", Definition 9.
///
/// The start node begins marked. The players take turns to mark a node that an edge leads to from
/// the one marked last. In the paper, marking a marked node loses; here that is no move, and who
/// has no move loses. The winner is the same.

#include <memory>

#include "core/game/game.hpp"

namespace gadgetry::geography {

/// On the node marked last.
inline constexpr PieceKind token(0);
/// On the nodes marked before it.
inline constexpr PieceKind mark(1);

/// Set to 1 while the second player is to move.
inline constexpr const char* secondToMove = "to_move";

const Descriptor& descriptor();
const Game& game();

}  // namespace gadgetry::geography
