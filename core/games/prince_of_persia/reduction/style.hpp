#pragma once

#include "core/frameworks/blocks/block_style.hpp"

namespace gadgetry::prince {

/// A plate goes on a pedestal, and a corridor that runs upwards becomes a shaft of slabs.
blocks::BlockStyle blockStyle();

}  // namespace gadgetry::prince
