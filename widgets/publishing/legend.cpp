#include "widgets/publishing/legend.hpp"

#include <QFontMetricsF>

#include "widgets/common/art.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {
namespace {

/// By name.
std::map<QString, Look> looksOn(const Board& board, const Palette& palette) {
    std::map<QString, Look> looks;
    for (const auto& [element, stack] : board.stacks()) {
        for (const Piece& piece : stack) {
            const PieceEntry& entry = palette[piece.kind];
            QString name = translated(entry.name);
            if (!entry.directional && piece.variant >= 0 &&
                piece.variant < countOf(entry.variants)) {
                name += " (" + translated(entry.variants[piece.variant]) + ")";
            }
            if (!piece.links.empty()) {
                name += ": " + translated(palette.links[piece.links.front().kind.value]);
            }
            Look look = palette.lookIn(board, stack, piece);
            look.tint = piece.name.empty() && piece.links.empty() ? look.tint : Tint();
            if (!look.art.empty()) {
                looks.try_emplace(name, std::move(look));
            }
        }
    }
    return looks;
}

}  // namespace

std::optional<Picture> legendOf(const Board& board, const Palette& palette) {
    static constexpr double width = 960;
    static constexpr double side = 32;
    const std::map<QString, Look> looks =
        board.formula() ? std::map<QString, Look>() : looksOn(board, palette);
    if (looks.empty()) {
        return std::nullopt;
    }
    const QFont font = boardFont(16, QFont::Normal);
    std::map<QString, QRectF> places;
    QPointF corner;
    for (const auto& [name, look] : looks) {
        const double needed = side + 26 + QFontMetricsF(font).horizontalAdvance(name);
        corner = corner.x() + needed > width ? QPointF(0, corner.y() + side + 4) : corner;
        places[name] = QRectF(corner, QSizeF(needed, side));
        corner.rx() += needed;
    }
    return Picture{{width, corner.y() + side}, [=](QPainter& painter, const PictureStyle& style) {
                       painter.setFont(font);
                       for (const auto& [name, place] : places) {
                           paintArt(painter, looks.at(name), {place.topLeft(), QSizeF(side, side)},
                                    style.theme);
                           painter.setPen(style.theme.text);
                           painter.drawText(place.adjusted(side + 6, 0, 0, 0), Qt::AlignVCenter,
                                            name);
                       }
                   }};
}

}  // namespace gadgetry
