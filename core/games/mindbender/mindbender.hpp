#pragma once

/// Mindbender, as in Viglietta, "Gaming is a hard job, but someone has to do it!", section 3.6: the
/// light of core/frameworks/optics, with polarisers that the player turns.
///
/// The paper calls this NL-complete. Our model is NL-hard by its reduction, but NP-complete, since
/// a beam may meet one polariser twice; docs/mindbender.md has the argument.

#include "core/frameworks/optics/light_game.hpp"

namespace gadgetry::mindbender {

const optics::LightGame& game();

}  // namespace gadgetry::mindbender
