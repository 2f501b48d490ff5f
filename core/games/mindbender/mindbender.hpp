#pragma once

/// Mindbender, as in Viglietta, "Gaming is a hard job, but someone has to do it!", section 3.6: the
/// light of core/frameworks/optics, with polarisers that the player turns.

#include "core/frameworks/optics/light_game.hpp"

namespace gadgetry::mindbender {

const optics::LightGame& game();

}  // namespace gadgetry::mindbender
