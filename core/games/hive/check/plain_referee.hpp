#pragma once

#include "core/check/referee.hpp"

namespace gadgetry::hive {

/// Plays on a PlainTable. Null under the repetition rule, since a board names its earlier positions
/// in the engine's own terms.
std::unique_ptr<Referee> plainReferee(const Board& board);

}  // namespace gadgetry::hive
