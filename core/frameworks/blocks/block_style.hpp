#pragma once

#include "core/frameworks/tiles/tile_game.hpp"
#include "core/trace/reduction.hpp"

/// Metatheorem 4c in a real game: each cell of a maze of plates and doors becomes a block of tiles.
namespace gadgetry::blocks {

inline constexpr Extent blockExtent{3, 2};
/// Where a block's start, exit or door stands.
inline constexpr Cell blockCentre{1, 1};

/// What one open cell of the maze is like.
struct MazeCell {
    bool opensUp = false;
    bool opensDown = false;
    bool hasPlate = false;
};

struct BlockStyle {
    const tiles::TileGame& game;
    /// The ground of a block, in the game's symbols.
    std::function<std::vector<std::string>(MazeCell)> rowsOf;
    PieceKind avatar;
    PieceKind exit;
    PieceKind door;
    /// It takes over a plate's wires.
    Piece trigger;
    Cell triggerPlace;
    /// Whether a move between these places of a block sets its trigger off.
    std::function<bool(Cell from, Cell to)> fires;
    Message corridorCaption;
    /// %1 is the door.
    Message doorCaption;
};

std::shared_ptr<const Reduction> blockLevel(BlockStyle style);

/// The level of any maze, such as a gadget, whether or not it would behave alike.
Board levelOf(const BlockStyle& style, const Board& maze);

}  // namespace gadgetry::blocks
