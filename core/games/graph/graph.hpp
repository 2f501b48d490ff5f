#pragma once

/// A bare graph, played as the search for a Hamiltonian cycle.
///
/// The walk leaves the first node, visits every other node once and returns, using no edge twice
/// and directed edges forwards only. A long path's inner nodes must be visited too, so every long
/// path must be used. One node needs a loop, two nodes need two edges, and no nodes have no cycle.

#include <memory>

#include "core/game/game.hpp"

namespace gadgetry::hamilton {

/// On the node that the walk has reached.
inline constexpr PieceKind token(0);
inline constexpr PieceKind visited(1);
/// On each edge walked, with its number along the walk as the variant.
inline constexpr PieceKind trail(2);

const Descriptor& descriptor();
const Game& game();

}  // namespace gadgetry::hamilton
