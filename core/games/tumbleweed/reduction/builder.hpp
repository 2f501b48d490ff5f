#pragma once

#include "core/games/tumbleweed/reduction/layout.hpp"
#include "core/trace/reduction.hpp"

namespace gadgetry::tumbleweed {

/// The board and its trace, without a guide.
Stage buildBoard(const Formula& formula, const Layout& layout, Budget& budget);

}  // namespace gadgetry::tumbleweed
