#pragma once

#include <cstdint>
#include <memory>

#include "core/game/game.hpp"

/// Monotone circuit value, played as a puzzle.
///
/// Every node is a gate, and every edge a wire from one gate into another. A move lights a true
/// input, an OR with some lit input, or an AND with all inputs lit. The output can be lit exactly
/// if its value is true.
namespace gadgetry::circuit {

/// In the order of the palette.
enum class GateKind : std::uint8_t { True, False, And, Or };

constexpr PieceKind kindOf(GateKind gate) {
    return PieceKind(static_cast<int>(gate));
}

constexpr bool isInput(GateKind gate) {
    return gate == GateKind::True || gate == GateKind::False;
}

inline constexpr PieceKind outputPiece(4);
inline constexpr PieceKind litPiece(5);

const Descriptor& descriptor();
const Game& game();

/// A valid circuit with that many gates besides its inputs, drawn from left to right.
Board randomInstance(std::uint64_t seed, int gates);

Board majorityCircuit();

}  // namespace gadgetry::circuit
