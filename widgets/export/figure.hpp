#pragma once

#include <filesystem>

#include <QString>

#include "core/trace/stepper.hpp"
#include "widgets/canvas/overlay.hpp"

namespace gadgetry {

/// A picture to export. It owns its board, so any thread may write it.
struct Figure {
    Board board;
    const Palette* palette = nullptr;
    Overlay overlay = {};
    /// Frames the picture, if not the board itself: the steps of a reduction share one frame.
    std::shared_ptr<const Board> finished = {};
};

/// The board that the stepper is working on, with its gadgets outlined and the step lit.
Figure figureOf(const Stepper& stepper);

/// The area to light at the stepper's current step: the whole gadget that the step is part of.
std::optional<Area> spotlightOf(const Stepper& stepper);

/// PNG, SVG or PDF by the extension, on white and in the light colours.
Status exportFigure(const Figure& figure, const std::filesystem::path& path);

}  // namespace gadgetry
