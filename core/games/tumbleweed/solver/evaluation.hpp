#pragma once

#include "core/games/tumbleweed/rules/field.hpp"

namespace gadgetry::tumbleweed {

/// What a cell that is surely the mover's adds to an evaluation.
inline constexpr int cellValue = 16;

/// A guess at the mover's final margin. A cell counts for the side that can keep a stone on it, and
/// one that neither can, in part for the nearer side.
int evaluate(const Field& field, Colour mover);

}  // namespace gadgetry::tumbleweed
