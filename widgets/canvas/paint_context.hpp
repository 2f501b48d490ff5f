#pragma once

#include <algorithm>

#include <QPen>

#include "core/board/palette.hpp"
#include "widgets/canvas/overlay.hpp"
#include "widgets/common/theme.hpp"

namespace gadgetry {

/// What a figure for a paper may do without.
struct Omissions {
    /// The names of ports and gadgets.
    bool badges = false;
    /// Of a play's steps, beside nodes, and on edges.
    bool numbers = false;
    bool grid = false;
    /// Round gadgets and parts.
    bool outlines = false;
};

/// One picture to paint. The painter's transform maps scene units to pixels.
struct PaintContext {
    const Board& board;
    const Palette& palette;
    const Overlay& overlay;
    const Theme& theme;
    /// Nothing outside need be painted.
    QRectF visible;
    /// Pixels per scene unit, by which detail is dropped.
    double scale = 1;
    /// For SVG and PDF: no cached images.
    bool vectors = false;
    /// The scale at which the whole board is in view.
    double fittedScale = 0;
    /// Buttons and the like lie over these boxes of the scene.
    QList<QRectF> covered = {};
    Omissions omitted = {};
    /// Null if the painter is to trace them.
    const std::vector<Beam>* beams = nullptr;
};

/// Its width is the same on the screen, whatever the zoom.
inline QPen screenPen(const QColor& colour, double pixels, const PaintContext& context) {
    return {colour, pixels / context.scale, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// For text that is so large at scale 1. It grows as the board comes nearer, within bounds.
inline int textPixels(int atFullSize, int least, const PaintContext& context) {
    return std::max(least, qRound(atFullSize * std::min(context.scale, 2.0)));
}

}  // namespace gadgetry
