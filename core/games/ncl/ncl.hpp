#pragma once

#include "core/game/game.hpp"

/// Nondeterministic constraint logic: Hearn and Demaine, "PSPACE-completeness of sliding-block
/// puzzles and other problems through the nondeterministic constraint logic model of computation".
///
/// Edges weigh 1 or 2, and every node needs an inflow of at least 2. A move flips one edge. The
/// puzzle is solved when every edge that has a target points that way, which covers both the
/// question for a whole configuration and that for one edge. Loose ends, which need no inflow, are
/// our addition for gadgets.
namespace gadgetry::ncl {

/// On an edge whose target is the way it points now, and on one whose target is the other way.
inline constexpr PieceKind keepPiece(0);
inline constexpr PieceKind reversePiece(1);
inline constexpr PieceKind loosePiece(2);

/// Set to 1 for play that no target ends: in a gadget's rig, or to look for a configuration to aim
/// at.
inline constexpr const char* endlessSetting = "endless";

inline constexpr int neededInflow = 2;

inline int weightOf(const Edge& edge) {
    return edge.weight == 1 ? 1 : 2;
}

const Descriptor& descriptor();
const Game& game();

}  // namespace gadgetry::ncl
