#pragma once

#include "core/games/spiders/reduction/wording.hpp"

namespace gadgetry::spiders {

/// Section 7: in raiders, keeps, towers and coins. It tells only of the clock's timing, and of a
/// restricted attacker.
const Wording& towerWording();

}  // namespace gadgetry::spiders
