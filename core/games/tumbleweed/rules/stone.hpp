#pragma once

#include <cstdint>

#include "core/board/piece.hpp"
#include "core/rules/outcome.hpp"

namespace gadgetry::tumbleweed {

enum class Colour : std::uint8_t { None, Red, White, Grey };

/// No cell sees more stones than this, so a stone of this strength stays for ever.
inline constexpr int fullStrength = 6;

constexpr Colour colourOf(Side side) {
    return side == Side::First ? Colour::Red : Colour::White;
}

constexpr Colour rival(Colour player) {
    return player == Colour::Red ? Colour::White : Colour::Red;
}

/// What a stone of this colour adds to Red's margin.
constexpr int worth(Colour colour) {
    return (colour == Colour::Red ? 1 : 0) - (colour == Colour::White ? 1 : 0);
}

/// What is on a cell, in one byte. An empty cell has no colour and strength 0.
class Stone {
public:
    constexpr Stone() = default;

    constexpr Stone(Colour colour, int strength)
        : code_(static_cast<std::uint8_t>(static_cast<int>(colour) * perColour + strength)) {}

    constexpr Colour colour() const { return static_cast<Colour>(code_ / perColour); }

    constexpr int strength() const { return code_ % perColour; }

    constexpr bool empty() const { return code_ == 0; }

    constexpr char byte() const { return static_cast<char>(code_); }

    bool operator==(const Stone&) const = default;

private:
    static constexpr int perColour = 8;

    std::uint8_t code_ = 0;
};

inline constexpr Stone wallStone(Colour::Grey, fullStrength);

/// The grounds are the outside, then red, white and grey by strength, then the empty cell.
inline constexpr GroundKind emptyGround(3 * fullStrength + 1);

constexpr GroundKind groundOf(Stone stone) {
    return stone.empty() ? emptyGround
                         : GroundKind((static_cast<int>(stone.colour()) - 1) * fullStrength +
                                      stone.strength());
}

/// The outside acts as a wall does.
constexpr Stone stoneOf(GroundKind ground) {
    if (ground == GroundKind(0)) {
        return wallStone;
    }
    const int index = ground.value - 1;
    return ground == emptyGround
               ? Stone()
               : Stone(static_cast<Colour>(index / fullStrength + 1), index % fullStrength + 1);
}

}  // namespace gadgetry::tumbleweed
