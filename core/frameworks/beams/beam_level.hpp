#pragma once

#include "core/frameworks/optics/light_game.hpp"
#include "core/trace/reduction.hpp"

/// From connectivity to a level of light: a gadget of two mirrors for each node, and a pair of
/// teleporters for each edge, as in Viglietta's section 3.6.
namespace gadgetry::beams {

/// The pieces that mark the two ends of the path in the source's graph.
struct PathEnds {
    PieceKind start;
    PieceKind goal;
};

/// The kit's one role is "node". Its ports are two ways in, on the left and below, and two ways
/// out, on the right and on top. The key "directed" says that it keeps light from passing between
/// its two ways in. Refuses (see `guarded`) a malformed kit.
std::shared_ptr<const Reduction> beamReduction(const optics::LightGame& game,
                                               const Resources& resources, const std::string& kit,
                                               PathEnds ends);

}  // namespace gadgetry::beams
