#pragma once

#include "core/explain/narrated_play.hpp"
#include "widgets/canvas/board_painter.hpp"
#include "widgets/export/figure.hpp"

namespace gadgetry {

/// A board, and the part of it to look at. It fills a room of any shape, so a stage, a slide and a
/// web page can all show the same.
struct Shot {
    std::shared_ptr<const Board> board;
    const Palette* palette = nullptr;
    Overlay overlay = {};
    /// In scene units. Empty for a formula.
    QRectF frame = {};
    /// How long the move that led to it takes.
    int milliseconds = 0;
};

/// Framed on its crop, or else on its spotlight, or else whole.
Shot shotOf(Figure figure);
/// The board before the first move. With `withArrows`, all the moves are drawn on it.
Shot openingOf(const NarratedPlay& play, bool withArrows);
/// For each step, the boards after its moves. A long step skips some.
std::vector<std::vector<Shot>> shotsOfSteps(const NarratedPlay& play);

/// The shot's own shape, as large as the room allows and its pieces need.
QSizeF sizeOf(const Shot& shot, QSizeF room);
/// About how many pieces, cells and nodes the board has.
std::int64_t weightOf(const Board& board);

/// Paints shots, and keeps what speeds up the next.
class ShotPainter {
public:
    /// A board whose pieces would be specks is shown as its schematic.
    void paint(QPainter& painter, const Shot& shot, QSizeF size, const PictureStyle& style);
    bool showsSchematic(const Shot& shot, QSizeF size);
    /// Where an element is in a picture of that size.
    QRectF placeOf(const Shot& shot, QSizeF size, ElementId element);

private:
    BoardPainter& painterFor(const Board& board);

    std::map<BoardKind, std::unique_ptr<BoardPainter>> painters_;
};

/// In its own shape.
Picture pictureOf(const Shot& shot, QSizeF room);

}  // namespace gadgetry
