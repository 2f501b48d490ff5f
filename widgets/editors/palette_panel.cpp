#include "widgets/editors/palette_panel.hpp"

#include <QToolButton>

#include "widgets/canvas/hex_sprites.hpp"
#include "widgets/common/art.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

PalettePanel::PalettePanel(const Palette& palette) : columns_(palette.pieces.empty() ? 6 : 4) {
    grid_->setContentsMargins(0, 0, 0, 0);
    grid_->setSpacing(0);
    const auto iconOf = [&palette](const HexPicture& picture) {
        return paintedIcon([&palette, picture](QPainter& painter, const QRectF& box, QIcon::Mode) {
            paintHexPicture(painter, picture, box, palette, theme());
        });
    };
    for (GroundKind kind; kind.value < countOf(palette.grounds); ++kind.value) {
        if (const GroundEntry& ground = palette.grounds[kind.value]; ground.colour != 0) {
            add(kind, QString::fromStdString(ground.name.english()), translated(ground.name),
                ground.help, iconOf(HexGround{kind}));
        }
    }
    const int variants = palette.pieces.empty() ? 0 : countOf(palette.pieces.front().variants);
    for (int variant = 0; variant < variants; ++variant) {
        for (PieceKind kind; kind.value < countOf(palette.pieces); ++kind.value) {
            const PieceEntry& entry = palette[kind];
            if (variant < countOf(entry.variants)) {
                add(Piece{kind, variant},
                    QString::fromStdString(entry.variants[variant].english() + " " +
                                           entry.name.english()),
                    nameOf(palette, {kind, variant}), entry.help, iconOf(HexPiece{kind, variant}));
            }
        }
    }
    for (PieceKind kind; kind.value < countOf(palette.pieces); ++kind.value) {
        if (const PieceEntry& entry = palette[kind]; entry.variants.empty()) {
            add(Piece{kind}, QString::fromStdString(entry.name.english()), translated(entry.name),
                entry.help, iconOf(HexPiece{kind, 0}));
        }
    }
}

QString PalettePanel::nameOf(const Palette& palette, const Piece& piece) {
    const PieceEntry& entry = palette[piece.kind];
    return entry.variants.empty() ? translated(entry.name)
                                  : tr("%1: %2").arg(translated(entry.variants[piece.variant]),
                                                     translated(entry.name));
}

void PalettePanel::add(const Paint& paint, const QString& id, const QString& name,
                       const Message& help, const QIcon& icon) {
    const QString told = tr("%1. %2").arg(name, translated(help));
    auto* button = new QToolButton;
    button->setObjectName("palette " + id);
    button->setProperty("role", "tile");
    button->setAccessibleName(name);
    button->setToolTip(asToolTip(told));
    button->setIcon(icon);
    button->setIconSize(QSize(176, 176) / columns_);
    button->setCheckable(true);
    connect(button, &QToolButton::clicked, this, [this, paint, told] {
        paint_ = paint;
        emit chosen(told);
    });
    grid_->addWidget(button, grid_->count() / columns_, grid_->count() % columns_);
    buttons_.addButton(button, countOf(paints_));
    paints_.push_back(paint);
}

void PalettePanel::choose(const Paint& paint) {
    const auto offered = std::ranges::find(paints_, paint);
    if (offered != paints_.end()) {
        buttons_.button(static_cast<int>(offered - paints_.begin()))->click();
    }
}

}  // namespace gadgetry
