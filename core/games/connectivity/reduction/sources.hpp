#pragma once

#include "core/frameworks/beams/beam_level.hpp"

/// For the routes that start from this game.
namespace gadgetry::connectivity {

/// One small graph, with arrows and without.
Board arrowDiamond();
Board plainDiamond();

/// To a game of light, by its built-in kit "nodes".
std::shared_ptr<const Reduction> beamLevel(const optics::LightGame& target);

}  // namespace gadgetry::connectivity
