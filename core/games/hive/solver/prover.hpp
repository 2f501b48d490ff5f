#pragma once

#include "core/games/hive/rules/move_generator.hpp"

namespace gadgetry::hive {

/// Looks for a forced win of either side, ever deeper, until it has one or the budget is spent. It
/// cannot prove a draw. A turn in which all moves but one lose on the spot adds nothing to the
/// depth, so a reduced board, where nearly every turn is such, is searched to its end.
///
/// `visits` is empty without the repetition rule. With it, a position that was left twice is a
/// draw.
Verdict proveWin(const Table& table, const std::map<std::string, int>& visits, SolveOptions options,
                 Budget& budget);

}  // namespace gadgetry::hive
