#pragma once

#include <memory>

#include "core/games/tumbleweed/reduction/layout.hpp"
#include "core/trace/reduction.hpp"

namespace gadgetry::tumbleweed {

/// `board` is what the layout of the formula `source` has become.
std::shared_ptr<const Guide> makeGuide(const Board& source, Layout layout, Board board);

}  // namespace gadgetry::tumbleweed
