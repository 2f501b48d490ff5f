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

std::string shotText(tiles::Code colour, Cell cell);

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

    /// These three are for arguments about any number of shots, and make no moves of the game.
    ///
    /// The pieces that a shot could come to lie beside, if it might take any way from the cannon on
    /// which it touches nothing. That covers bouncing. More pieces on the board never bare another,
    /// so it also covers whatever the player has stuck on.
    std::vector<Cell> exposedPieces(const tiles::State& state) const;
    /// Pops the coloured bubble and its group, however small: spare shots can make up the three.
    /// Returns that group.
    std::vector<Cell> pop(tiles::State& state, Cell bubble) const;
    /// Lets fall what hangs on no anchor, as any pop does.
    void settle(tiles::State& state) const;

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
    /// False if the group there has fewer than `fewest`, and so stays.
    bool burn(Turn& turn, Cell first, tiles::Code colour, std::size_t fewest) const;
    void dropLoosePieces(Turn& turn) const;

    Cell cannon_;
    std::vector<Cell> anchors_;
};

}  // namespace gadgetry::bobble
