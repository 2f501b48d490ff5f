#pragma once

#include "core/games/ncl/ncl.hpp"

namespace gadgetry::ncl {

/// A connected planar graph of AND and OR vertices, with a legal start and a complete legal target.
/// Parallel edges and bridges occur. An odd number of vertices is rounded down, and there are at
/// least 2.
Board randomInstance(std::uint64_t seed, int vertices);

}  // namespace gadgetry::ncl
