#pragma once

#include <map>

#include <QImage>
#include <QPainter>

#include "core/board/palette.hpp"
#include "core/game/lens.hpp"
#include "widgets/common/theme.hpp"

namespace gadgetry {

/// What one hex of a board can show. Each is drawn into the square round a hexagon with a point on
/// top.
struct HexGround {
    GroundKind kind;
    auto operator<=>(const HexGround&) const = default;
};

struct HexPiece {
    PieceKind kind;
    int variant = 0;
    auto operator<=>(const HexPiece&) const = default;
};

struct HexSign {
    Tone tone;
    std::string sign;
    auto operator<=>(const HexSign&) const = default;
};

/// An empty hex of an unbounded table.
using HexOutline = std::monostate;
using HexPicture = std::variant<HexOutline, HexGround, HexPiece, HexSign>;

QColor colourOf(Tone tone, const Theme& theme);
void paintSign(QPainter& painter, const HexSign& sign, const QRectF& box, const Theme& theme);
void paintHexGround(QPainter& painter, const GroundEntry& ground, const QRectF& box,
                    const Theme& theme);
void paintHexPicture(QPainter& painter, const HexPicture& picture, const QRectF& box,
                     const Palette& palette, const Theme& theme);

/// Those pictures as images, and as the one colour that each is from afar.
class HexSprites {
public:
    /// Call before each frame. The images that were handed out before may go.
    void prepare(const Palette& palette, const Theme& theme);
    const QImage& image(const HexPicture& picture, int pixels);
    QRgb colour(const HexPicture& picture);

private:
    const Palette* palette_ = nullptr;
    const Theme* theme_ = nullptr;
    std::map<std::pair<int, HexPicture>, QImage> images_;
    std::map<HexPicture, QRgb> colours_;
};

}  // namespace gadgetry
