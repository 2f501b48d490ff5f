#pragma once

#include "core/document/document.hpp"
#include "core/trace/stepper.hpp"
#include "widgets/canvas/overlay.hpp"
#include "widgets/export/picture.hpp"

namespace gadgetry {

/// A board as it is shown. It owns the board, so any thread may paint it.
struct Figure {
    Board board;
    const Palette* palette = nullptr;
    Overlay overlay = {};
    /// Frames the picture, if not the board itself: the steps of a reduction share one frame.
    std::shared_ptr<const Board> finished = {};
    /// Frames it on a part, in the board's own coordinates.
    std::optional<Area> crop = {};
};

/// The board that the stepper is working on, with its gadgets outlined and the step lit.
Figure figureOf(const Stepper& stepper);
/// Where a document's play stands, with its ports and annotations. Refuses (see `guarded`).
Figure figureOf(const Document& document, Budget& budget);
/// The area to light at the stepper's current step: the whole gadget that the step is part of.
std::optional<Area> spotlightOf(const Stepper& stepper);
/// The smallest that holds these cells or nodes.
std::optional<Area> areaOf(const Board& board, const Selection& selection);

Picture pictureOf(Figure figure);

/// Nothing if the figure's board has no parts to show.
std::optional<Picture> pictureOfSchematic(Figure figure);

}  // namespace gadgetry
