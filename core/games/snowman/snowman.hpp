#pragma once

#include <bit>

#include "core/game/game.hpp"

/// Snowman-k, as in He, Liu and Yang, "SNOWMAN is PSPACE-complete", with the original game's snow.
///
/// Balls have sizes 1 to k. Walking into a lone ball rolls it on, or onto larger balls. Walking
/// into a stack knocks its top ball off onto a free cell, and the player stays. A ball that comes
/// to a free cell of snow takes the snow and grows, up to k. A stack of all k sizes is a snowman
/// and is frozen. The level is solved when every ball is in a snowman.
///
/// The paper's Definition 6 allows snowmen of mixed heights without saying which stacks count. We
/// read it as: sizes h down to 1 for any h from 2, of which only height k is frozen.
namespace gadgetry::snowman {

inline constexpr GroundKind wall(0);
inline constexpr GroundKind snow(1);
inline constexpr GroundKind grass(2);

inline constexpr PieceKind playerPiece(0);
/// Its variant is its size less one.
inline constexpr PieceKind ballPiece(1);

inline constexpr const char* sizesSetting = "k";
inline constexpr const char* mixedSetting = "mixed";
inline constexpr int fewestSizes = 2;
inline constexpr int mostSizes = 30;

/// The balls on one cell: bit n stands for size n + 1.
using Pile = std::uint32_t;

constexpr Pile pileOf(int size) {
    return Pile{1} << (size - 1);
}

constexpr int topSize(Pile pile) {
    return std::countr_zero(pile) + 1;
}

Pile pileOf(const Stack& stack);
Stack stackOf(Pile pile);

/// What holds for every pile of one level.
struct Physics {
    int sizes = 3;
    bool mixed = false;

    static Physics of(const Board& board);

    /// The piles on both cells after a push.
    struct Pushed {
        Pile left;
        Pile landed;
    };

    Pile frozen() const { return (Pile{1} << sizes) - 1; }

    bool isSnowman(Pile pile) const {
        return mixed ? pile > 1 && std::has_single_bit(pile + 1) : pile == frozen();
    }

    /// Nothing if the rules forbid it. Snow under a free target is used up.
    std::optional<Pushed> push(Pile source, Pile target, bool snowy) const {
        const int size = topSize(source);
        const Pile left = source ^ pileOf(size);
        if (source == frozen() || (target != 0 && (left != 0 || topSize(target) <= size))) {
            return std::nullopt;
        }
        const bool grows = snowy && target == 0 && size < sizes;
        return Pushed{left, target | pileOf(grows ? size + 1 : size)};
    }
};

void setSizes(Board& board, int sizes);

const Descriptor& descriptor();
const Game& game();

}  // namespace gadgetry::snowman
