#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gadgetry {

/// A puzzle's player and a formula's ∃ are First.
enum class Side : std::uint8_t { First, Second };

/// Open is a game still going on, or a question not settled. A solved puzzle is FirstWins.
enum class Outcome : std::uint8_t { Open, FirstWins, SecondWins, Draw };

constexpr Side opponent(Side side) {
    return side == Side::First ? Side::Second : Side::First;
}

constexpr Outcome winFor(Side side) {
    return side == Side::First ? Outcome::FirstWins : Outcome::SecondWins;
}

/// Moves one after another, each in its text form.
using Line = std::vector<std::string>;

/// The whole of a state as bytes or, where states are huge, 128 bits that stand for it. No proof
/// rests on a shorter hash.
using Key = std::string;

}  // namespace gadgetry
