#pragma once

#include "core/games/hive/rules/table.hpp"

namespace gadgetry::hive {

/// A play by the table's own coordinates, which hold in every window.
struct HiveMove {
    std::optional<Cell> from = {};
    /// Nothing for a pass.
    std::optional<Cell> to = {};
    /// Only for a piece from the hand.
    Piece placed = {};
};

HiveMove moveOf(const Table& table, const Play& play);
/// A cell outside the window becomes `nowhere`.
Play playOf(const Table& table, const HiveMove& move);

/// "q,r>q,r", "wA@q,r" or "pass".
std::string textOf(const HiveMove& move);
/// In any case and spacing.
std::optional<HiveMove> readMove(std::string_view text);

std::string textOf(Cell cell);

}  // namespace gadgetry::hive
