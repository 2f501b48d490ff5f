#pragma once

#include "core/trace/chain.hpp"

namespace gadgetry {

/// The literals of a formula, or else the cells, pieces, nodes and single edges of a board.
std::int64_t partsOf(const Board& board);

struct SizeSample {
    std::int64_t source = 0;
    std::int64_t result = 0;
};

/// Of boards that were built from seeded sources of growing size, until they get large.
std::vector<SizeSample> sampleSizes(const Route& route, Budget& budget);

}  // namespace gadgetry
