#pragma once

#include "core/optics/light_game.hpp"
#include "core/trace/reduction.hpp"

/// From connectivity to a level of light: a gadget of two mirrors for each node, and a pair of
/// teleporters for each edge, as in Viglietta's section 3.6.
namespace gadgetry::beams {

struct BeamStyle {
    const optics::LightGame& game;
    /// Its ports are two ways in, on the left and below, and two ways out, on the right and on top.
    std::string gadget;
    /// Whether the gadget keeps light from passing between its two ways in.
    bool directs = false;
    Message nodeCaption;
};

std::shared_ptr<const Reduction> beamLevel(BeamStyle style);

BeamStyle mindbenderStyle();
/// The same without the polariser, which leaves light no direction.
BeamStyle deflektorStyle();

/// One small graph, with arrows and without.
Board arrowDiamond();
Board plainDiamond();

}  // namespace gadgetry::beams
