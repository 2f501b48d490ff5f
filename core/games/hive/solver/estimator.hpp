#pragma once

#include "core/base/budget.hpp"
#include "core/games/hive/format/notation.hpp"

namespace gadgetry::hive {

inline constexpr int deepestEstimate = 30;

struct PlayEstimate {
    HiveMove move;
    /// The plies of the last search that was completed.
    int depth = 0;
};

/// A good move by alpha-beta on a rule of thumb. It prunes by guesswork, and so proves nothing. It
/// takes a return to one of the `earlier` positions for a draw. The game must be open.
PlayEstimate estimatePlay(const Table& table, const std::vector<Digest>& earlier, int depth,
                          Budget& budget);

}  // namespace gadgetry::hive
