#pragma once

#include "core/frameworks/blocks/block_style.hpp"

namespace gadgetry::blocks {

constexpr Cell cornerOfBlock(Cell mazeCell) {
    return {mazeCell.x * blockExtent.width, mazeCell.y * blockExtent.height};
}

/// The maze's avatar follows the level's from block to block. It steps onto a plate only when the
/// trigger goes off, and onto a door or the exit only at the block's centre.
class BlockGuide final : public Guide {
public:
    BlockGuide(std::shared_ptr<const BlockStyle> style, Board maze,
               std::unique_ptr<tiles::Physics> physics);

    std::optional<Line> read(const Match& target) const override;
    Line follow(Match& target, const Adviser& adviser) const override;

private:
    struct Reading {
        tiles::State state;
        Cell standing;
        Line line = {};
    };

    /// The maze cell that a move between these cells of the level steps onto.
    std::optional<Cell> arrivalOf(Cell from, Cell to) const;
    Reading replay(const Line& line) const;
    void walkTo(Reading& reading, Cell goal) const;

    std::shared_ptr<const BlockStyle> style_;
    Board maze_;
    std::unique_ptr<tiles::Physics> physics_;
};

}  // namespace gadgetry::blocks
