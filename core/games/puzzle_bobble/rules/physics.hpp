#pragma once

#include "core/games/puzzle_bobble/puzzle_bobble.hpp"

namespace gadgetry::bobble {

/// Codes. Those of the colours follow `nothing`.
inline constexpr tiles::Code nothing = 0;
inline constexpr tiles::Code rainbow = colours + 1;
inline constexpr tiles::Code stone = colours + 2;
inline constexpr tiles::Code anchor = colours + 3;

constexpr tiles::Code codeOf(Colour colour) {
    return static_cast<tiles::Code>(static_cast<int>(colour) + 1);
}

constexpr bool isColoured(tiles::Code code) {
    return code > nothing && code < rainbow;
}

/// The hexes that play can come to.
CellBox playingBox(const Board& board);

/// A move's action is the code of the bubble shot, and its place is where that sticks. The stock is
/// the spare shots.
class BobblePhysics final : public tiles::Physics {
public:
    explicit BobblePhysics(const Board& board);

    bool isSolved(const tiles::State& state) const override;
    std::vector<tiles::Move> moves(const tiles::State& state) const override;
    std::string text(tiles::Move move) const override;
    Message label(tiles::Move move) const override;
    std::vector<ElementId> clicks(const tiles::State& state, tiles::Move move) const override;
    Message refusal(const tiles::State& state, std::string_view text) const override;
    Message status(const tiles::State& state) const override;
    Result<Line> approach(const tiles::State& state, Cell cell) const override;

protected:
    void apply(Turn& turn, tiles::Move move) const override;
    void depictCell(BoardEdit& edit, Cell cell, tiles::Code code) const override;

private:
    bool touchesAnything(const tiles::State& state, Cell cell) const;
    bool holdsAnything(const tiles::State& state, Cell anchorCell) const;
    bool isInReach(const tiles::State& state, Cell cell) const;
    /// `first`, whatever it holds, and the bubbles of this colour that hang together with it. The
    /// list may stop once it has `enough`.
    std::vector<Cell> groupOf(const tiles::State& state, Cell first, tiles::Code colour,
                              std::size_t enough) const;
    /// False if the group there is too small to pop.
    bool burn(Turn& turn, Cell first, tiles::Code colour) const;
    void dropLoosePieces(Turn& turn) const;

    Cell cannon_;
    std::vector<Cell> anchors_;
};

}  // namespace gadgetry::bobble
