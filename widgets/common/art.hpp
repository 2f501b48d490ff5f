#pragma once

#include <functional>
#include <map>
#include <string>
#include <tuple>

#include <QFont>
#include <QIcon>
#include <QImage>
#include <QPainter>

#include "core/board/palette.hpp"
#include "widgets/common/theme.hpp"

namespace gadgetry {

/// With a point on top, and `share` of the box's height.
QPolygonF hexagonIn(const QRectF& box, double share);

/// Draws a piece as vectors. In its file, currentColor is the tint and the colours #000001 to
/// #000004 stand for the theme's text, floor, accent and "good". #000005 is the colour of its tile.
void paintArt(QPainter& painter, const Look& look, const QRectF& box, const Theme& theme);

/// Pieces as images, which the screen draws a hundred times faster than vectors.
class SpriteCache {
public:
    const QImage& sprite(const Look& look, int pixels, const Theme& theme);

private:
    std::map<std::tuple<std::string, QRgb, int, int>, QImage> sprites_;
    const Theme* theme_ = nullptr;
};

/// An icon that is painted when shown, and so follows the theme and the screen's resolution.
QIcon paintedIcon(std::function<void(QPainter&, const QRectF&, QIcon::Mode)> paint);

/// A line drawing from resources/icons, in the colour of text.
QIcon lineIcon(const QString& name);

/// Smaller text cannot be read on a projector, and is left out.
inline constexpr int leastTextPixels = 12;

QFont boardFont(int pixels, QFont::Weight weight = QFont::DemiBold);

}  // namespace gadgetry
