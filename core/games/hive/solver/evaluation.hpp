#pragma once

#include "core/games/hive/rules/move_generator.hpp"

namespace gadgetry::hive {

/// A rule of thumb for how well the side to move stands. A free Ant is worth about 70.
int evaluate(const Table& table, MoveGenerator& generator);

}  // namespace gadgetry::hive
