#pragma once

/// Deflektor, as in Viglietta, "Gaming is a hard job, but someone has to do it!", section 3.2: the
/// light of core/frameworks/optics, with polarisers that all turn by one axis whenever the player
/// waits.

#include "core/frameworks/optics/light_game.hpp"

namespace gadgetry::deflektor {

const optics::LightGame& game();

}  // namespace gadgetry::deflektor
