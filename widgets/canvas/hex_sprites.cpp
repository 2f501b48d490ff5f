#include "widgets/canvas/hex_sprites.hpp"

#include "widgets/common/art.hpp"

namespace gadgetry {

namespace {

/// Smaller than this, a sign is only noise.
constexpr double leastBoxForSign = 30;

double pixelsOf(const QPainter& painter, const QRectF& box) {
    return painter.worldTransform().mapRect(box).width();
}

void writeInto(QPainter& painter, const QRectF& box, const std::string& text,
               const QColor& colour) {
    constexpr double designSize = 40;
    constexpr int textSize = 30;
    if (pixelsOf(painter, box) * textSize / designSize < leastTextPixels) {
        return;
    }
    painter.save();
    painter.translate(box.center());
    painter.scale(box.width() / designSize, box.height() / designSize);
    painter.setFont(boardFont(textSize, QFont::Bold));
    painter.setPen(colour);
    painter.drawText(QRectF(-20, -20, designSize, designSize), Qt::AlignCenter,
                     QString::fromStdString(text));
    painter.restore();
}

}  // namespace

QColor colourOf(Tone tone, const Theme& theme) {
    const std::array colours = {theme.bad, theme.warning, theme.good, theme.accent, theme.muted};
    return colours[static_cast<std::size_t>(tone)];
}

void paintSign(QPainter& painter, const HexSign& sign, const QRectF& box, const Theme& theme) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(sign.tone, theme));
    painter.drawEllipse(box);
    writeInto(painter, box, sign.sign, theme.panel);
}

void paintHexGround(QPainter& painter, const GroundEntry& ground, const QRectF& box,
                    const Theme& theme) {
    // Thousands of walls must not outshine the stones that matter.
    if (ground.solid && ground.colour != 0) {
        painter.setPen(QPen(mixed(theme.wall, theme.onWall, 0.12), box.width() / 50));
        painter.setBrush(theme.wall);
        painter.drawPolygon(hexagonIn(box, 1));
        writeInto(painter, box.marginsRemoved(QMarginsF(1, 1, 1, 1) * box.width() * 0.25),
                  ground.numeral, mixed(theme.wall, theme.onWall, 0.35));
        return;
    }
    painter.setPen(QPen(mixed(theme.floor, theme.muted, 0.3), box.width() / 50));
    painter.setBrush(theme.dark ? theme.floor : mixed(theme.floor, theme.glow, 0.16));
    painter.drawPolygon(hexagonIn(box, 1));
    if (ground.colour == 0) {
        return;
    }
    const QColor colour(ground.colour);
    const QRectF stone = box.marginsRemoved(QMarginsF(1, 1, 1, 1) * box.width() * 0.13);
    painter.setPen(QPen(colour.darker(150), box.width() / 45));
    painter.setBrush(colour);
    painter.drawEllipse(stone);
    writeInto(painter, stone, ground.numeral,
              colour.lightness() > 150 ? Theme::light().text : QColor(Qt::white));
}

void paintHexPicture(QPainter& painter, const HexPicture& picture, const QRectF& box,
                     const Palette& palette, const Theme& theme) {
    painter.setRenderHint(QPainter::Antialiasing);
    if (const auto* ground = std::get_if<HexGround>(&picture)) {
        paintHexGround(painter, palette.grounds[ground->kind.value], box, theme);
    } else if (const auto* piece = std::get_if<HexPiece>(&picture)) {
        paintArt(painter, palette.look({piece->kind, piece->variant}), box, theme);
    } else if (const auto* sign = std::get_if<HexSign>(&picture)) {
        const bool legible = pixelsOf(painter, box) >= leastBoxForSign;
        painter.setPen(QPen(colourOf(sign->tone, theme), box.width() / 24));
        painter.setBrush(faded(colourOf(sign->tone, theme), legible ? 0.22 : 0.5));
        painter.drawPolygon(hexagonIn(box, 0.9));
        if (legible && !sign->sign.empty()) {
            paintSign(painter, *sign,
                      {box.topLeft() + QPointF(0.56, 0.14) * box.width(), box.size() * 0.33},
                      theme);
        }
    } else {
        painter.setPen(Qt::NoPen);
        // Light enough for black pieces to stand out.
        painter.setBrush(theme.dark ? mixed(theme.canvas, theme.wall, 0.5)
                                    : mixed(theme.canvas, theme.panel, 0.45));
        painter.drawPolygon(hexagonIn(box, 0.93));
    }
}

void HexSprites::prepare(const Palette& palette, const Theme& theme) {
    constexpr std::size_t mostImages = 300;
    if (&palette != palette_ || &theme != theme_ || images_.size() > mostImages) {
        images_.clear();
        colours_.clear();
    }
    palette_ = &palette;
    theme_ = &theme;
}

const QImage& HexSprites::image(const HexPicture& picture, int pixels) {
    QImage& image = images_[{pixels, picture}];
    if (image.isNull()) {
        image = QImage(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paintHexPicture(painter, picture, image.rect(), *palette_, *theme_);
    }
    return image;
}

QRgb HexSprites::colour(const HexPicture& picture) {
    constexpr int samples = 14;
    const auto [entry, added] = colours_.try_emplace(picture);
    if (added) {
        entry->second = image(picture, samples)
                            .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                            .pixelColor(0, 0)
                            .rgb();
    }
    return entry->second;
}

}  // namespace gadgetry
