#pragma once

#include "core/frameworks/blocks/block_style.hpp"

namespace gadgetry::doom {

/// A plate becomes a walkover line across its corridor, and a door a tagged sector.
blocks::BlockStyle blockStyle();

}  // namespace gadgetry::doom
