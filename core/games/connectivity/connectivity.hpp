#pragma once

/// Is there a path from the start to the goal? A directed edge leads forwards only, and no node may
/// be visited twice, which changes nothing about the answer.

#include <memory>

#include "core/game/game.hpp"

namespace gadgetry::connectivity {

/// On the node that the path has reached.
inline constexpr PieceKind token(0);
inline constexpr PieceKind goal(1);
inline constexpr PieceKind visited(2);

const Descriptor& descriptor();
const Game& game();

/// From the first node to the last, with about as many arrows as leave that in doubt.
Board randomArrows(std::uint64_t seed, int nodes);
/// The same with undirected edges.
Board randomEdges(std::uint64_t seed, int nodes);

}  // namespace gadgetry::connectivity
