#pragma once

#include "core/games/hive/format/notation.hpp"
#include "core/games/hive/rules/move_generator.hpp"

namespace gadgetry::hive {

/// The rule that a move breaks; nothing for a legal one. It looks at the one piece only, except for
/// a pass.
std::optional<Message> whyIllegal(Table& table, MoveGenerator& generator, const HiveMove& move);

/// Why the side to move can bring this piece nowhere; nothing if it can.
std::optional<Message> whyStuck(Table& table, MoveGenerator& generator, Spot from);

}  // namespace gadgetry::hive
